#include "model/ground/GroundSource.h"

#include "model/document/DocumentContents.h"

namespace welkin::ground {
namespace {

struct OwnGround {
    std::shared_ptr<const GroundSource> source;
};

} // namespace

std::shared_ptr<const GroundSource> sourceOf(const DocumentContents& contents) {
    return contents.part<OwnGround>().source;
}

void putSource(DocumentContents& contents, std::shared_ptr<const GroundSource> source) {
    contents.setPart(OwnGround{std::move(source)});
}

} // namespace welkin::ground
