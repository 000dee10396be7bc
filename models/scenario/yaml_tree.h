#pragma once

#include <QString>

#include <vector>

namespace lab {

/// A YAML value that knows its line. Unlike yaml-cpp's own nodes, it is bounded in size and has no cycles.
struct YamlNode {
    enum class Kind {
        Null,
        Scalar,
        List,
        Map,
    };

    Kind kind = Kind::Null;
    int line = 1;
    QString text;
    /// A list's items, or a map's values.
    std::vector<YamlNode> items;
    /// A map's keys, in step with `items`.
    std::vector<YamlNode> keys;

    /// Wraps what the user typed into a form or an option, so that it can be read like a value in a file.
    static YamlNode typed(const QString& value) { return {.kind = Kind::Scalar, .line = 0, .text = value}; }

    /// Like typed(), for a list of numbers separated by commas or spaces.
    static YamlNode typedList(const QString& values);

    /// Throws an InputError at this value's line.
    [[noreturn]] void fail(const QString& cause) const;
};

/// Reads the text's one document. Throws InputError.
YamlNode parseYaml(const QString& text);

} // namespace lab
