#pragma once

#include "model/base/files/Sources.h"

#include <QDialog>

namespace welkin {

/// Shows how a file with unsaved edits differs from what another program has made of it, and asks which is to stand.
class ConflictDialog : public QDialog {
    Q_OBJECT

public:
    enum class Choice { Later = Rejected, Mine, Theirs };
    enum class Occasion { Noticed, Saving };

    static Choice ask(QWidget* window, const SourceFile& mine, const QByteArray& theirs, Occasion occasion);

private:
    ConflictDialog(QWidget* window, const SourceFile& mine, const QByteArray& theirs, Occasion occasion);
};

} // namespace welkin
