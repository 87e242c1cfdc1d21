#include "netsync/resources/worker/Pipe.h"
#include "netsync/resources/worker/Runtime.h"

// There is no QCoreApplication here on purpose: it would adopt the user's locale, and Lua would print 0,6.
int main() {
    welkin::scripting::Runtime(welkin::scripting::pipe::receiveLaunch()).serve();
}
