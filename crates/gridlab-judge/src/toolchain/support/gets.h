// C++14 took this declaration away. The C library still has the function.
extern "C" char *gets(char *);
