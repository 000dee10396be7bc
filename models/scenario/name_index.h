#pragma once

#include "broker/core/names.h"
#include "models/scenario/field.h"

#include <QHash>

#include <string>
#include <vector>

namespace lab {

/// The names of one kind that a scenario declares, for checking the places that refer to them.
class NameIndex {
    Q_DECLARE_TR_FUNCTIONS(NameIndex)

public:
    /// `missing` is the error message for an unknown name, with %1 for the name.
    explicit NameIndex(QString missing) : missing_(std::move(missing)) {}

    void add(const std::string& name);
    /// Adds the field's name, and fails if it is taken.
    std::string declare(const Field& field);

    /// Ignores letter case.
    bool has(const QString& name) const { return byLowerCase_.contains(name.toLower()); }
    /// "Did you mean x?", or empty if no name is near.
    QString suggestionFor(const QString& name) const;
    /// Returns the name as it was declared. `name` may differ in letter case if that is unambiguous.
    std::string resolve(const QString& name, const Field& where) const;
    std::string resolve(const Field& field) const { return resolve(field.text().trimmed(), field); }
    /// Resolves a partition such as "first-0". This must be an index of topics.
    PartitionName resolvePartition(const QString& text, const Field& where) const;
    /// Resolves a list of names, or several separated by commas. Repeats are dropped.
    std::vector<std::string> resolveAll(const Field& field) const;
    /// Splits a list of names, or several separated by commas, into entries that each know their line.
    static std::vector<YamlNode> entriesOf(const Field& field);

private:
    QString missing_;
    QStringList names_;
    QMultiHash<QString, QString> byLowerCase_;
};

} // namespace lab
