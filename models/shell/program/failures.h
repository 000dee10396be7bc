#pragma once

#include "broker/kafka/protocol/error_code.h"

#include <QString>

#include <stdexcept>

namespace lab::shell {

/// Ends a command, which prints the text as it is.
class Failure : public std::runtime_error {
public:
    explicit Failure(const QString& text) : std::runtime_error(text.toStdString()) {}
};

/// Ends a command that was given the wrong options. Kafka's tools list all of theirs after the text.
class UsageError : public Failure {
public:
    using Failure::Failure;
};

/// An exception of Kafka's Java client. Each tool has its own way to print one that ends it.
class KafkaException : public std::runtime_error {
public:
    /// Without a `message`, it has the one that Kafka gives the error.
    explicit KafkaException(ErrorCode error, const QString& message = {});

    ErrorCode error() const { return error_; }
    QString message() const { return what(); }
    /// The class and the message, as Java's toString() has them.
    QString text() const;

private:
    ErrorCode error_;
};

/// Throws a KafkaException unless the error is None.
void requireSuccess(ErrorCode error, const std::string& message = {});

/// Ends a command that asks for something which Kafka has, and the lab has not.
[[noreturn]] void failForLackOf(const QString& what);

} // namespace lab::shell
