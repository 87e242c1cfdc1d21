#pragma once

namespace welkin::ambient {

/// In world pixels, with y downwards.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

struct Box {
    double x = 0;
    double y = 0;
    double w = 0;
    double h = 0;

    double right() const { return x + w; }
    double bottom() const { return y + h; }
    Point centre() const { return {x + w / 2, y + h / 2}; }
    bool operator==(const Box&) const = default;
};

/// Whole pixels of a sprite's frame.
struct Rect {
    int x = 0;
    int y = 0;
    int w = 0;
    int h = 0;

    bool operator==(const Rect&) const = default;
};

/// Touching an edge counts.
inline bool boxInView(const Box& box, const Box& view, double margin = 0) {
    return box.right() >= view.x - margin && box.x <= view.right() + margin && box.bottom() >= view.y - margin &&
           box.y <= view.bottom() + margin;
}

inline bool pointInView(Point point, const Box& view, double margin) {
    return boxInView({point.x, point.y}, view, margin);
}

} // namespace welkin::ambient
