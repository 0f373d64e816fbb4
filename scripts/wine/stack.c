// Linked into each program that the tests compile. Wine 8 runs out of stack while it looks for the
// handler of a stack overflow, and exits with code 0. This ends the program as Windows would.
#include <windows.h>

static LONG WINAPI end_on_overflow(EXCEPTION_POINTERS *exception) {
    if (exception->ExceptionRecord->ExceptionCode == EXCEPTION_STACK_OVERFLOW)
        TerminateProcess(GetCurrentProcess(), EXCEPTION_STACK_OVERFLOW);
    return EXCEPTION_CONTINUE_SEARCH;
}

__attribute__((constructor)) static void install(void) {
    AddVectoredExceptionHandler(0, end_on_overflow);
}
