#pragma once

#include "editor/widgets/Pages.h"
#include "model/document/Document.h"
#include "model/open77/authority/Config.h"

class QLabel;

namespace welkin {

class ColourButton;
class Group;
class LiveSession;
class OptionForm;
class PresetList;
class RenderThread;
class Session;
class TextField;
class ValueRow;
class Playback;

/// An Open77 server's presets and settings. The selected preset's look is the sky that the other panels edit.
class PresetsPanel : public Pages {
    Q_OBJECT

public:
    PresetsPanel(Session& session, Playback& playback, RenderThread& renderThread, const LiveSession& live);

signals:
    void lookWanted();

private:
    Group* makeListGroup(RenderThread& renderThread);
    Group* makePresetGroup(Playback& playback);
    void refresh();
    void setShare(double share);
    void addPreset(const authority::Preset& preset);
    bool mayLoseName();
    bool editShown(const QString& label, const std::function<Outcome(Document&, std::size_t)>& change);

    Session& m_session;
    const LiveSession& m_live;
    QLabel* m_notice = nullptr;
    PresetList* m_list = nullptr;
    Group* m_listGroup = nullptr;
    Group* m_presetGroup = nullptr;
    QList<QWidget*> m_needSelection;
    TextField* m_name = nullptr;
    TextField* m_aliases = nullptr;
    ValueRow* m_share = nullptr;
    OptionForm* m_form = nullptr;
    ColourButton* m_haze = nullptr;
    QLabel* m_previewOnly = nullptr;
};

} // namespace welkin
