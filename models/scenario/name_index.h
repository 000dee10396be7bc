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
    /// `missing` is the complaint about an unknown name, which takes the place of its %1.
    explicit NameIndex(QString missing) : missing_(std::move(missing)) {}

    void add(const std::string& name);
    /// Adds the field's name, and fails if it is taken.
    std::string declare(const Field& field);

    /// In any letter case.
    bool has(const QString& name) const { return byLowerCase_.contains(name.toLower()); }
    /// "Did you mean x?", or empty if no name is near.
    QString suggestionFor(const QString& name) const;
    /// The declared spelling. Letter case may differ where that leaves no doubt.
    std::string resolve(const QString& name, const Field& where) const;
    std::string resolve(const Field& field) const { return resolve(field.text().trimmed(), field); }
    /// In an index of topics.
    PartitionName resolvePartition(const QString& text, const Field& where) const;
    /// A list of names, or several separated by commas. Repeats are dropped.
    std::vector<std::string> resolveAll(const Field& field) const;
    /// The entries of such a list, each with its own line.
    static std::vector<YamlNode> entriesOf(const Field& field);

private:
    QString missing_;
    QStringList names_;
    QMultiHash<QString, QString> byLowerCase_;
};

} // namespace lab
