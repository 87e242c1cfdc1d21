#include "model/base/files/Disk.h"
#include "model/base/files/Paths.h"
#include "model/engine1681/objects/ArtFiles.h"
#include "model/engine1681/typescript/TypeScriptFile.h"
#include "model/project/welkin/WelkinFormat.h"
#include "model/review/topics/Pairing.h"
#include "model/review/topics/Topics.h"
#include "model/review/topics/ValueComparer.h"
#include "model/viewing/moment/Bookmarks.h"

namespace welkin::review {
namespace {

class NoteComparer {
    Q_DECLARE_TR_FUNCTIONS(NoteComparer)

public:
    explicit NoteComparer(ChangeList& list) : m_list(list) {}

    void compare() {
        const Literal before = othersOf(m_list.before());
        const Literal after = othersOf(m_list.after());
        ValueComparer(m_list, preview()).compare(&before, &after);
        comparePictures();
        compareBookmarks();
    }

private:
    static Subject preview() { return {tr("Preview"), {}, {}, Sight{.view = View::Village, .hour = wholeDay / 2}}; }

    static Literal othersOf(const Document& document) {
        std::vector<Literal> members = notesOf(document);
        if (const Literal* scripts = document.welkinJson().member(typescript::TypeScriptFile::joinedKey))
            members.push_back(*scripts);
        return without(Literal::object(std::move(members)), [](const std::string& key) { return key == "bookmarks"; });
    }

    void comparePictures() {
        const std::vector before = ambient::picturePathsIn(m_list.before().welkinJson());
        const std::vector after = ambient::picturePathsIn(m_list.after().welkinJson());
        const auto byPath = [](const Literal* one, const Literal* other) { return one->text == other->text; };
        for (const auto& [old, now] : Pairing(before, after).by(byPath).pairs()) {
            if (!old || !now) continue;
            const QString name = fromUtf8((*now)->text);
            const QString oldPath = ambient::fullPath(m_list.before(), name);
            const QString newPath = ambient::fullPath(m_list.after(), name);
            if (isSameFile(oldPath, newPath)) continue;
            const Result<QByteArray> oldBytes = readFile(oldPath);
            const Result<QByteArray> newBytes = readFile(newPath);
            if (!oldBytes || !newBytes)
                m_list.add(!oldBytes && !newBytes ? Change::Kind::NotCompared : Change::Kind::MayDiffer,
                           preview().at(*now), "picture",
                           tr("the picture %1 is missing on a side").arg(printable(name)));
            else if (*oldBytes != *newBytes)
                m_list.add(Change::Kind::Changed, preview().at(*now), "picture",
                           tr("the picture %1 has changed").arg(printable(name)));
        }
    }

    void compareBookmarks() {
        const std::vector before = bookmarksOf(m_list.before());
        const std::vector after = bookmarksOf(m_list.after());
        const auto noteOf = [](const Bookmark& each) { return u'“' + excerptOf(each.note.toStdString()) + u'”'; };
        Pairing bookmarks(before, after);
        for (const auto& [old, now] :
             bookmarks.by(std::equal_to()).bySame(&Bookmark::moment).bySame(&Bookmark::note).pairs()) {
            Subject subject{tr("Bookmark %1").arg(noteOf(now ? *now : *old)), "bookmarks"};
            if (now)
                subject = subject.at(&m_list.after().welkinJson().member("bookmarks")->children[now - after.data()]);
            if (!old)
                m_list.added(subject);
            else if (!now)
                m_list.removed(subject);
            else if (old->note != now->note)
                m_list.changed(subject, {"note", tr("note"), {noteOf(*old), noteOf(*now)}});
            else if (*old != *now)
                m_list.add(Change::Kind::Changed, subject, "moment", tr("shows another Moment"));
        }
    }

    ChangeList& m_list;
};

} // namespace

void compareNotes(ChangeList& list) {
    NoteComparer(list).compare();
}

} // namespace welkin::review
