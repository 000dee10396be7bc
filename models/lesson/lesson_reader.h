#pragma once

#include "models/lesson/lesson.h"
#include "models/scenario/field.h"

namespace lab {

/// Reads the keys that make a scenario a lesson. Throws InputError.
class LessonReader {
    Q_DECLARE_TR_FUNCTIONS(LessonReader)

public:
    static bool isLesson(const YamlNode& tree);
    static Lesson read(const YamlNode& tree);
    /// Reads either a single text, which is taken as English, or a map from languages to texts.
    static Localized<Field> versionsOf(const Field& field);

    static Localized<QString> readLabel(const Field& field);
    static Expression readCondition(const Field& field);

private:
    static std::size_t readPicture(const Field& field, const QStringList& ids);
    static Step readStep(const Field& field);
    static void readPrediction(const Field& field, Step& step);
    static void checkOrder(const std::vector<Step>& steps);
    static Localized<Phrase> readPhrase(const std::optional<Field>& field, bool keepsLines = false);
};

/// The map without those keys, however they are spelled.
YamlNode without(const YamlNode& map, const QStringList& keys);
/// The items of a list, or the one value that stands for such a list; none for a missing field.
std::vector<Field> oneOrMore(const std::optional<Field>& field);

} // namespace lab
