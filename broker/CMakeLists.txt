# The engine links nothing but the standard library.
lab_library(lab_broker)
