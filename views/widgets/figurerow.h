#pragma once

#include "views/widgets/swatch.h"

#include <QWidget>
#include <functional>
#include <optional>

namespace rackwright {

struct KeyFigure {
    QString title;
    QString value;
    QString unit;
    QString remark; // such as its change
    QString definition;
    std::optional<NodeLook> look; // of its nodes on a map
    std::function<void()> lead;   // to what it counts
};

/// A page's large figures, side by side.
class FigureRow : public QWidget {
public:
    enum class Form : std::uint8_t { Cards, Strip };

    explicit FigureRow(Form form, QWidget* parent = nullptr);

    /// Where the row is too narrow for all, the last are left out.
    void present(const std::vector<KeyFigure>& figures, const Theme& theme);

    /// Such as "In use: 1,388 GPUs", a line each.
    [[nodiscard]] QString text() const;

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { arrange(); }

private:
    class Tile;

    void arrange();

    Form m_form;
    std::vector<Tile*> m_tiles; // kept when there are fewer figures, as one may be leading somewhere
    int m_count = 0;
};

} // namespace rackwright
