// librdkafka uses C11's threads. The thread sanitizer knows only POSIX threads, and crashes on a thread whose
// start it has not seen. This library is preloaded, and implements the C11 functions with the POSIX ones.
// That works because glibc gives their types the same layout.

#include <pthread.h>
#include <threads.h>

#include <cerrno>
#include <cstdint>
#include <memory>

namespace {

struct Start {
    thrd_start_t function;
    void* argument;
};

void* runThread(void* pointer) {
    const Start start = *std::unique_ptr<Start>(static_cast<Start*>(pointer));
    return reinterpret_cast<void*>(static_cast<std::intptr_t>(start.function(start.argument)));
}

int outcomeOf(int error) {
    if (error == ETIMEDOUT) {
        return thrd_timedout;
    }
    return error == 0 ? thrd_success : thrd_error;
}

pthread_mutex_t* posix(mtx_t* mutex) {
    return reinterpret_cast<pthread_mutex_t*>(mutex);
}

pthread_cond_t* posix(cnd_t* condition) {
    return reinterpret_cast<pthread_cond_t*>(condition);
}

} // namespace

int thrd_create(thrd_t* thread, thrd_start_t function, void* argument) {
    return outcomeOf(pthread_create(thread, nullptr, runThread, new Start{function, argument}));
}

int thrd_join(thrd_t thread, int* result) {
    void* returned = nullptr;
    const int error = pthread_join(thread, &returned);
    if (result != nullptr) {
        *result = static_cast<int>(reinterpret_cast<std::intptr_t>(returned));
    }
    return outcomeOf(error);
}

int mtx_lock(mtx_t* mutex) {
    return outcomeOf(pthread_mutex_lock(posix(mutex)));
}

int mtx_unlock(mtx_t* mutex) {
    return outcomeOf(pthread_mutex_unlock(posix(mutex)));
}

void mtx_destroy(mtx_t* mutex) {
    pthread_mutex_destroy(posix(mutex));
}

int cnd_wait(cnd_t* condition, mtx_t* mutex) {
    return outcomeOf(pthread_cond_wait(posix(condition), posix(mutex)));
}

int cnd_timedwait(cnd_t* condition, mtx_t* mutex, const timespec* deadline) {
    return outcomeOf(pthread_cond_timedwait(posix(condition), posix(mutex), deadline));
}
