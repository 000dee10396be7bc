#include "gui/views/common/view_host.h"

#include <QMenu>

namespace lab {

QMenu* ViewHost::makePopup() const {
    auto* menu = new QMenu(&widget_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    return menu;
}

} // namespace lab
