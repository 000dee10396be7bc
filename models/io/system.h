#pragma once

#include <QOperatingSystemVersion>

namespace lab {

constexpr bool kIsOnWindows = QOperatingSystemVersion::currentType() == QOperatingSystemVersion::Windows;

} // namespace lab
