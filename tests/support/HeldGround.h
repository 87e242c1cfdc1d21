#pragma once

#include "model/document/Document.h"
#include "model/project/Formats.h"
#include "tests/support/MadeUpGround.h"

#include <condition_variable>

namespace welkin::test {

/// A ground whose terrain is not read until the test lets it go, as a very large one would not be.
class HeldGround {
public:
    HeldGround() {
        source->addHills(4, 50);
        source->addRail(ground::straightPath(MadeUpGround::corner, MadeUpGround::corner + 100.));
        source->beforeReading = [gate = m_gate](const std::stop_token& stop) {
            std::unique_lock lock(gate->mutex);
            gate->opened.wait(lock, stop, [&] { return gate->isOpen; });
        };
    }

    std::unique_ptr<Document> document() const { return std::make_unique<Scenery>(source); }

    void letGo() {
        const std::scoped_lock lock(m_gate->mutex);
        m_gate->isOpen = true;
        m_gate->opened.notify_all();
    }

    const std::shared_ptr<MadeUpGround> source = std::make_shared<MadeUpGround>();

private:
    struct Gate {
        std::mutex mutex;
        std::condition_variable_any opened;
        bool isOpen = false;
    };

    class Scenery : public Document {
    public:
        explicit Scenery(std::shared_ptr<const ground::GroundSource> source)
            : Document(Opening{*formatOf("route.scn")}), m_source(std::move(source)) {
            reread();
        }

    private:
        DocumentContents read(Sources& /*sources*/) override {
            DocumentContents contents;
            contents.hasSky = true;
            ground::putSource(contents, m_source);
            return contents;
        }

        std::shared_ptr<const ground::GroundSource> m_source;
    };

    std::shared_ptr<Gate> m_gate = std::make_shared<Gate>();
};

} // namespace welkin::test
