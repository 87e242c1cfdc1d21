#include "model/engine1681/pixel/Life.h"

namespace welkin::ambient {

LifeSource sourceOf(std::vector<Box> boxes, int tries) {
    return [boxes = std::move(boxes), tries](const Box& view, Random& random) -> std::optional<Box> {
        for (int tried = 0; tried < tries && !boxes.empty(); ++tried) {
            const Box& box = boxes[static_cast<std::size_t>(random() * boxes.size())];
            if (boxInView(box, view)) return box;
        }
        return std::nullopt;
    };
}

} // namespace welkin::ambient
