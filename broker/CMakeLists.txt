# The engine links nothing but the standard library. Its sockets are a library of their own.
lab_library(lab_broker EXCEPT ^net/)
add_subdirectory(net)
