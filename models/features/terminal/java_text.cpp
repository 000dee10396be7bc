#include "models/features/terminal/java_text.h"

#include "models/text/words.h"

namespace lab {

namespace {

constexpr qsizetype kJavaIndent = 4;

QString withEscapedBackslashes(const std::string& text) {
    return toText(text).replace('\\', R"(\\)").replace('\n', R"(\n)").replace('\r', R"(\r)");
}

} // namespace

JavaProgram& JavaProgram::add(const QString& line) {
    // The lines stand inside a class and a method.
    constexpr qsizetype kOuterDepth = 2;
    depth_ -= line.startsWith('}') ? 1 : 0;
    lines_ << (line.isEmpty() ? line : QString((kOuterDepth + depth_) * kJavaIndent, ' ') + line);
    depth_ += line.endsWith('{') ? 1 : 0;
    return *this;
}

QString JavaProgram::text() const {
    JavaProgram closed = *this;
    while (closed.depth_ > 0) {
        closed.add("}");
    }
    QString imports = "import java.nio.file.*;\nimport java.time.Duration;\nimport java.util.*;\n";
    for (const QString& package : packages_) {
        imports += filled("import org.apache.kafka.%1;\n", package);
    }
    return filled(R"(%1
public class Client {
    public static void main(String[] args) throws Exception {
        Properties settings = new Properties();
        settings.load(Files.newBufferedReader(Path.of("client.properties")));
%2
    }
}
)",
                  imports, closed.lines_.join('\n'));
}

QString javaString(const std::string& text) {
    return '"' + withEscapedBackslashes(text).replace('"', R"(\")") + '"';
}

QString propertiesText(const Config& config) {
    QString text;
    for (const auto& [key, value] : config) {
        text += filled("%1=%2\n", key, withEscapedBackslashes(value));
    }
    return text;
}

} // namespace lab
