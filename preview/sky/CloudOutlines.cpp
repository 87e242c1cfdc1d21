#include "preview/sky/CloudOutlines.h"

#include "preview/gl/GlState.h"

namespace welkin {

bool CloudOutlines::draw(const Frame& frame, const Search& search) {
    const GridPart picture = frame.plan.picturePart();
    {
        const DepthWriting marking(GL_ALWAYS);
        frame.fill(m_marked, picture, "outline_mark", {});
    }
    {
        Uniforms target = picture.asTarget();
        target["uCloudPixelAngle"] = std::get<float>(frame.view.at("uCloudPixelAngle")) *
                                     float(frame.plan.cloudSize().y) / float(picture.grid.y);
        m_opacity.bind(picture.size);
        Target::clear();
        const DepthTest onOutlines(m_marked.texture(), GL_GREATER);
        const Blending stacking(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        if (!search(target)) return false;
    }
    const DepthWriting marking(GL_ALWAYS);
    frame.fill(m_shifts, picture, "outline_shift",
               {{"uFineOpacity", m_opacity.texture()}, {"uMarked", m_marked.texture()}});
    for (Target* scratch : {&m_marked, &m_opacity}) scratch->bind({1, 1});
    return true;
}

void CloudOutlines::enlarge(const Frame& frame, Uniforms target) const {
    target["uOutlineShifts"] = m_shifts.texture(0);
    const DepthTest shifted(m_shifts.texture(1), GL_GREATER);
    frame.fill("stretch", {"OUTLINED"}, target);
}

} // namespace welkin
