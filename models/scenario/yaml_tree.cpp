#include "models/scenario/yaml_tree.h"

#include "models/io/errors.h"
#include "models/scenario/limits.h"
#include "models/text/words.h"

#include <QRegularExpression>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <map>
#include <sstream>
#include <utility>

namespace lab {

namespace {

/// yaml-cpp silently lets an unclosed quote run to the end of the text. This marker, a YAML comment, is
/// appended to the text, so a value that contains it reveals the mistake.
constexpr std::string_view kEndMarker = "#\uFFFF";

/// JSON escapes an emoji as the two halves of a surrogate pair, such as \ud83d\ude80, which yaml-cpp refuses.
/// Only yaml-cpp knows where a backslash starts an escape and where it is just text. So each half is
/// disguised before the text is read, and the disguise is undone in each value, in the form that it has
/// there.
class SurrogateEscapes {
public:
    /// Puts the escape of a noncharacter, and that noncharacter itself, before the half's four digits.
    static QString disguised(QString text) {
        static const QRegularExpression half(R"(\\u([dD][89a-fA-F][0-9a-fA-F]{2}))");
        return text.replace(half, QString("\\u") + kUnreadMark + "\\1");
    }

    static bool areIn(const QString& value) { return value.contains(u'\uFDD0'); }

    static QString restored(QString value) {
        static const QRegularExpression readMark(R"(\x{FDD0}{2}([0-9a-fA-F]{4}))");
        value.remove(kUnreadMark);
        QString whole;
        qsizetype copied = 0;
        for (const QRegularExpressionMatch& match : readMark.globalMatch(value)) {
            whole += value.sliced(copied, match.capturedStart() - copied);
            whole += QChar(match.capturedView(1).toUShort(nullptr, 16));
            copied = match.capturedEnd();
        }
        return whole + value.sliced(copied);
    }

private:
    static constexpr const char* kUnreadMark = "FDD0\uFDD0";
};

class TreeBuilder : public YAML::EventHandler {
    Q_DECLARE_TR_FUNCTIONS(Yaml)

public:
    static YamlNode parse(const QString& text) {
        checkBrackets(text);
        checkPasting(text);
        std::istringstream stream(SurrogateEscapes::disguised(text).toStdString() + "\n" +
                                  std::string(kEndMarker) + "\n");
        TreeBuilder builder;
        try {
            YAML::Parser parser(stream);
            parser.HandleNextDocument(builder);
            YamlNode root = std::exchange(builder.root_, {});
            parser.HandleNextDocument(builder);
            if (builder.root_.kind != YamlNode::Kind::Null || parser) {
                builder.root_.fail(
                    tr("the scenario has ended, and more follows; check the indentation, and any ---"));
            }
            return root;
        } catch (const YAML::Exception& error) {
            checkIndentation(text);
            const int line = std::min(error.mark.line, static_cast<int>(text.trimmed().count('\n'))) + 1;
            throw InputError(
                {line, filled(tr("this is not valid YAML (%1). Check the brackets, quotes and indentation "
                                 "here and just above, and start any remark with #"),
                              error.msg)});
        }
    }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        open(YamlNode::Kind::Null, mark, anchor);
        close();
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                  const std::string& value) override {
        YamlNode& node = open(YamlNode::Kind::Scalar, mark, anchor);
        if (value.find(kEndMarker) != std::string::npos) {
            node.fail(tr("a quote is opened here and never closed"));
        }
        node.text = toText(value);
        if (SurrogateEscapes::areIn(node.text)) {
            node.text = SurrogateEscapes::restored(node.text);
        }
        if (!node.text.isValidUtf16()) {
            node.fail(tr("a \\u escape gives only half of a character, such as an emoji"));
        }
        close();
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        YamlNode& node = open(YamlNode::Kind::Null, mark, YAML::NullAnchor);
        const auto anchored = anchors_.find(anchor);
        if (anchored == anchors_.end()) {
            node.fail(tr("an alias refers to a value that contains it"));
        }
        aliasValues_ += anchored->second.values;
        if (aliasValues_ > limits::kYamlAliasValues) {
            node.fail(
                filled(tr("the file's aliases stand for more than %1 values"), limits::kYamlAliasValues));
        }
        count(node, anchored->second.values);
        node = anchored->second.node;
        close();
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        open(YamlNode::Kind::List, mark, anchor);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        open(YamlNode::Kind::Map, mark, anchor);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Open {
        YamlNode node;
        YAML::anchor_t anchor;
        std::int64_t valuesBefore;
    };

    struct Anchored {
        YamlNode node;
        std::int64_t values;
    };

    /// yaml-cpp scans a whole run of opening brackets, slowly, before it reports the first.
    static void checkBrackets(const QString& text) {
        static const QRegularExpression longRun(R"((?:[\[{]\s*+){1000})");
        if (const QRegularExpressionMatch match = longRun.match(text); match.hasMatch()) {
            throw InputError({lineOf(text, match), tooDeep()});
        }
    }

    /// Rejects the code fences and odd spaces that come along when a scenario is copied from a web page or a
    /// chat.
    static void checkPasting(const QString& text) {
        static const QRegularExpression fence("^```", QRegularExpression::MultilineOption);
        static const QRegularExpression oddSpace(R"(^[ -]*[\w.-]+:[\x{A0}\x{3000}])",
                                                 QRegularExpression::MultilineOption);
        if (const QRegularExpressionMatch match = fence.match(text); match.hasMatch()) {
            throw InputError({lineOf(text, match),
                              tr("this ``` is a Markdown code fence, not part of the scenario; remove it")});
        }
        if (const QRegularExpressionMatch match = oddSpace.match(text); match.hasMatch()) {
            throw InputError(
                {lineOf(text, match),
                 tr("the colon is followed by a no-break or full-width space; YAML needs a plain space")});
        }
    }

    static void checkIndentation(const QString& text) {
        static const QRegularExpression oddSpace(R"(^ *[\t\x{A0}\x{3000}]\h*[^\s#])",
                                                 QRegularExpression::MultilineOption);
        if (const QRegularExpressionMatch match = oddSpace.match(text); match.hasMatch()) {
            throw InputError(
                {lineOf(text, match),
                 tr("this line is indented with a tab or a special space; YAML allows only plain spaces")});
        }
    }

    static int lineOf(const QString& text, const QRegularExpressionMatch& match) {
        return static_cast<int>(text.first(match.capturedStart()).count('\n') + 1);
    }

    static QString tooDeep() { return filled(tr("values are nested more than %1 deep"), limits::kYamlDepth); }

    YamlNode& open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor) {
        YamlNode& node =
            stack_.emplace_back(Open{{.kind = kind, .line = mark.line + 1}, anchor, values_}).node;
        if (stack_.size() > limits::kYamlDepth) {
            node.fail(tooDeep());
        }
        count(node, 1);
        return node;
    }

    void count(const YamlNode& node, std::int64_t values) {
        values_ += values;
        if (values_ > limits::kYamlValues) {
            node.fail(filled(tr("the file has more than %1 values"), limits::kYamlValues));
        }
    }

    void close() {
        Open closed = std::move(stack_.back());
        stack_.pop_back();
        if (closed.anchor != YAML::NullAnchor) {
            anchors_.insert_or_assign(closed.anchor, Anchored{closed.node, values_ - closed.valuesBefore});
        }
        if (stack_.empty()) {
            root_ = std::move(closed.node);
            return;
        }
        YamlNode& parent = stack_.back().node;
        const bool isMap = parent.kind == YamlNode::Kind::Map;
        if (isMap && parent.keys.size() == parent.items.size()) {
            parent.keys.push_back(std::move(closed.node));
            return;
        }
        if (isMap && closed.node.kind == YamlNode::Kind::Null) {
            // yaml-cpp places a missing value where the next token starts, so the key's line is used instead.
            closed.node.line = parent.keys.back().line;
        }
        parent.items.push_back(std::move(closed.node));
    }

    std::vector<Open> stack_;
    std::map<YAML::anchor_t, Anchored> anchors_;
    std::int64_t values_ = 0;
    std::int64_t aliasValues_ = 0;
    YamlNode root_;
};

} // namespace

YamlNode YamlNode::typedList(const QString& values) {
    static const QRegularExpression separator(R"([\s,，、\[\]]+)");
    YamlNode list{.kind = Kind::List, .line = 0};
    for (const QString& value : values.split(separator, Qt::SkipEmptyParts)) {
        list.items.push_back(typed(value));
    }
    return list;
}

void YamlNode::fail(const QString& cause) const {
    throw InputError({line, cause});
}

YamlNode parseYaml(const QString& text) {
    // YAML allows a lone carriage return as a line break, and yaml-cpp does not.
    return TreeBuilder::parse(QString(text).replace("\r\n", "\n").replace('\r', '\n'));
}

} // namespace lab
