// Go has a limit of its own on the stack, which only the program can set.
package main

import (
	gridlabOS "os"
	gridlabDebug "runtime/debug"
	gridlabStrconv "strconv"
)

func init() {
	if mib, _ := gridlabStrconv.Atoi(gridlabOS.Getenv("GRIDLAB_STACK_MIB")); mib > 0 {
		gridlabDebug.SetMaxStack(mib << 20)
	}
}
