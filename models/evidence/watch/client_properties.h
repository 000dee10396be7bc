#pragma once

#include "models/io/errors.h"
#include "models/io/properties_file.h"

#include <optional>
#include <vector>

namespace lab {

/// Takes what TLS and SASL need from a client's properties file, in Java's spelling or in librdkafka's.
/// Its messages name keys, and never values.
class ClientProperties {
    Q_DECLARE_TR_FUNCTIONS(ClientProperties)

public:
    /// Throws InputError.
    explicit ClientProperties(const QString& text);

    const std::map<std::string, std::string>& forLibrdkafka() const { return translated_; }
    const std::vector<Diagnostic>& warnings() const { return warnings_; }

private:
    struct Given {
        QString key;
        QString value;
        int line = 0;

        [[noreturn]] void fail(const QString& cause) const;
    };

    /// Removes the key from those still to be translated, and returns its entry if the file has one.
    std::optional<Given> take(const QString& key);
    void set(const Given& given, const QString& key, const QString& value);
    void refuseKerberos() const;
    void takeLogin();
    void takeTrustStore();
    void takeKeyStore();
    void takeRespelled();
    void takeRest();

    std::map<QString, Property> rest_;
    std::map<std::string, std::string> translated_;
    std::vector<Diagnostic> warnings_;
};

} // namespace lab
