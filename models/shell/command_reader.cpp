#include "models/shell/command_reader.h"

#include "models/scenario/limits.h"
#include "models/shell/command_tokens.h"
#include "models/shell/program/failures.h"
#include "models/text/words.h"

namespace lab::shell {

namespace {

constexpr qsizetype kLongestCommand = 64 << 10;
constexpr qsizetype kMostLinesOfCommand = 200;
constexpr std::size_t kMostPipedCommands = 8;

class PipelineParser {
public:
    explicit PipelineParser(std::vector<Token> tokens) : tokens_(std::move(tokens)) {}

    std::vector<Pipeline> run() {
        while (next_ < tokens_.size()) {
            const Token& token = tokens_[next_++];
            if (token.isOperator) {
                takeOperator(token.text);
            } else {
                command_.words << token.text;
            }
        }
        if (!command_.words.isEmpty() || pipeline_.outputFile) {
            endPipeline("newline");
        }
        return std::move(pipelines_);
    }

private:
    [[noreturn]] static void refuse(const QString& token) {
        throw Failure(filled("syntax error near unexpected token `%1'", token));
    }

    void takeOperator(const QString& text) {
        if (text == "|" && pipeline_.outputFile) {
            failForLackOf("> before |");
        }
        if (text == "&" && pipeline_.needsSuccess) {
            failForLackOf("& after &&");
        }
        if (text == "|") {
            endCommand(text);
        } else if (text == ";" || text == "&" || text == "&&") {
            pipeline_.isInBackground = text == "&";
            endPipeline(text);
            pipeline_.needsSuccess = text == "&&";
        } else if (text == "||") {
            failForLackOf("the operator ||");
        } else {
            takeRedirection(text);
        }
    }

    void takeRedirection(const QString& text) {
        if (text == "2>&1") {
            pipeline_.errors = Pipeline::Errors::WithOutput;
        } else if (text == "2>") {
            if (takeOperand() != "/dev/null") {
                failForLackOf("2> to any file but /dev/null");
            }
            pipeline_.errors = Pipeline::Errors::Dropped;
        } else if (text == "<") {
            command_.inputFile = takeOperand();
        } else if (text.startsWith("<<")) {
            command_.delimiter = takeOperand();
            command_.document.emplace();
        } else {
            pipeline_.outputFile = takeOperand();
            pipeline_.appends = text.endsWith(">>");
            pipeline_.errors = text == "&>" ? Pipeline::Errors::WithOutput : pipeline_.errors;
        }
    }

    QString takeOperand() {
        if (next_ == tokens_.size() || tokens_[next_].isOperator) {
            refuse(next_ == tokens_.size() ? "newline" : tokens_[next_].text);
        }
        return tokens_[next_++].text;
    }

    void endCommand(const QString& token) {
        if (command_.words.isEmpty()) {
            refuse(token);
        }
        if (pipeline_.commands.size() == kMostPipedCommands) {
            failForLackOf(filled("pipes of more than %1 commands", kMostPipedCommands));
        }
        pipeline_.commands.push_back(std::exchange(command_, {}));
    }

    void endPipeline(const QString& token) {
        endCommand(token);
        pipelines_.push_back(std::exchange(pipeline_, {}));
    }

    std::vector<Token> tokens_;
    std::size_t next_ = 0;
    Command command_;
    Pipeline pipeline_;
    std::vector<Pipeline> pipelines_;
};

bool endsInJoiningOperator(const std::vector<Token>& tokens) {
    return !tokens.empty() && tokens.back().isOperator &&
           (tokens.back().text == "|" || tokens.back().text == "&&");
}

} // namespace

std::optional<std::vector<Pipeline>> CommandReader::take(const QString& line) {
    try {
        return takeUnguarded(line);
    } catch (const Failure&) {
        *this = {};
        throw;
    }
}

std::optional<std::vector<Pipeline>> CommandReader::takeUnguarded(const QString& line) {
    if (Command* command = awaitingDocument()) {
        if (line.trimmed() == command->delimiter) {
            command->delimiter.reset();
        } else {
            documentSize_ += line.size() + 1;
            if (documentSize_ <= limits::kTypedBytes) {
                *command->document << line;
            }
        }
    } else {
        unfinished_ += line;
        if (unfinished_.size() > kLongestCommand || unfinished_.count('\n') >= kMostLinesOfCommand) {
            failForLackOf(
                filled("commands of more than %1 letters or %2 lines", kLongestCommand, kMostLinesOfCommand));
        }
        std::optional<std::vector<Token>> tokens = tokensIn(unfinished_);
        if (!tokens || endsInJoiningOperator(*tokens)) {
            unfinished_ += '\n';
            return std::nullopt;
        }
        unfinished_.clear();
        parsed_ = PipelineParser(std::move(*tokens)).run();
    }

    if (awaitingDocument() != nullptr) {
        return std::nullopt;
    }
    // A document that is too long is read to its end first, or the rest of it would be taken for commands.
    if (std::exchange(documentSize_, 0) > limits::kTypedBytes) {
        failForLackOf(filled("here-documents of more than %1 MiB", limits::kTypedBytes >> 20));
    }
    return std::exchange(parsed_, {});
}

Command* CommandReader::awaitingDocument() {
    for (Pipeline& pipeline : parsed_) {
        for (Command& command : pipeline.commands) {
            if (command.delimiter) {
                return &command;
            }
        }
    }
    return nullptr;
}

} // namespace lab::shell
