#pragma once

#include "models/lesson/challenge.h"

#include <QCoreApplication>
#include <QString>

#include <optional>

namespace lab {

/// Reads the keys that make a scenario a challenge. Throws InputError.
class ChallengeReader {
    Q_DECLARE_TR_FUNCTIONS(ChallengeReader)

public:
    static bool isChallenge(const YamlNode& tree);
    static Challenge read(const YamlNode& tree);

private:
    static Localized<QString> readText(const Field& field);
    static void readKeys(const Field& field, Challenge& challenge);
    static void readCases(const std::optional<Field>& field, const YamlNode& scenario, Challenge& challenge);
    static const ViewType* readView(const Field& field);
};

} // namespace lab
