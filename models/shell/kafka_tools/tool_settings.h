#pragma once

#include "models/shell/program/tool.h"

namespace lab::shell {

/// Reads words such as "acks=all". Throws Failure.
Config settingsIn(const QStringList& pairs);

/// The settings in the file of --command-config, and over them those of each --command-property.
Config clientSettingsIn(const ToolContext& context);

/// Brings settings into canonical form, with a hint for each that has no effect. Throws KafkaException for
/// those that a broker would refuse, and Failure for those with which a client would not start.
Config checkedSettings(const ToolContext& context, Scope scope, const Config& given);

} // namespace lab::shell
