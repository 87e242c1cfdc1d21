#include "preview/view/LowPriority.h"

#include <QThread>

namespace welkin {

void lowerThreadPriority() {
    QThread::currentThread()->setPriority(QThread::LowPriority);
}

} // namespace welkin
