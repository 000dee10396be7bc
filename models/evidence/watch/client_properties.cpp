#include "models/evidence/watch/client_properties.h"

#include "models/text/words.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <librdkafka/rdkafka.h>

namespace lab {

namespace {

/// Only these keys are passed on to librdkafka as they are, so that a file can neither make the watcher join
/// a group, nor have code loaded or run.
const QStringList& nativeKeys() {
    static const QStringList keys =
        QString("security.protocol client.id broker.address.family enable.ssl.certificate.verification "
                "ssl.ca.location ssl.ca.pem ssl.certificate.location ssl.certificate.pem ssl.key.location "
                "ssl.key.pem "
                "ssl.key.password ssl.keystore.password ssl.crl.location ssl.curves.list ssl.sigalgs.list "
                "sasl.username sasl.password "
                "sasl.oauthbearer.method sasl.oauthbearer.client.id sasl.oauthbearer.client.secret "
                "sasl.oauthbearer.scope sasl.oauthbearer.extensions sasl.oauthbearer.token.endpoint.url")
            .split(' ');
    return keys;
}

/// Java accepts PEM on one line, but OpenSSL needs the line breaks.
QString pemWithLineBreaks(QString pem) {
    static const QRegularExpression blankOutsideMarkers(R"((?:-----[A-Z ]+-----)(*SKIP)(*FAIL)|\s+)");
    static const QRegularExpression marker(R"(\n?(-----[A-Z ]+-----)\n?)");
    return pem.replace(blankOutsideMarkers, "\n").replace(marker, "\n\\1\n");
}

/// If no type is given, Java assumes JKS, but the file's extension is usually a better guide.
QString storeType(const QString& given, const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (!given.isEmpty()) {
        return given.toUpper();
    }
    if (suffix == "p12" || suffix == "pfx") {
        return "PKCS12";
    }
    return QStringList{"pem", "crt", "cer"}.contains(suffix) ? "PEM" : "JKS";
}

} // namespace

void ClientProperties::Given::fail(const QString& cause) const {
    throw InputError({line, filled("%1: %2", key, cause)});
}

ClientProperties::ClientProperties(const QString& text) : rest_(PropertiesFile::parse(text)) {
    refuseKerberos();
    takeLogin();
    takeTrustStore();
    takeKeyStore();
    takeRespelled();
    takeRest();
}

std::optional<ClientProperties::Given> ClientProperties::take(const QString& key) {
    const auto property = rest_.extract(key);
    return property ? std::optional(Given{key, property.mapped().value, property.mapped().line})
                    : std::nullopt;
}

void ClientProperties::set(const Given& given, const QString& key, const QString& value) {
    const std::unique_ptr<rd_kafka_conf_t, decltype(&rd_kafka_conf_destroy)> trial(rd_kafka_conf_new(),
                                                                                   rd_kafka_conf_destroy);
    // librdkafka's own message is discarded, because it would repeat the value, which may be a secret.
    if (rd_kafka_conf_set(trial.get(), qUtf8Printable(key), qUtf8Printable(value), nullptr, 0) !=
        RD_KAFKA_CONF_OK) {
        given.fail(filled(tr("this is not one of the values that it can have in librdkafka %1"),
                          rd_kafka_version_str()));
    }
    if (key.endsWith(".location") && value != "probe" && !QFileInfo(value).isReadable()) {
        given.fail(tr("there is no such file, or it cannot be read"));
    }
    translated_[key.toStdString()] = value.toStdString();
}

void ClientProperties::refuseKerberos() const {
    const auto given = [this](const QString& key) {
        const auto found = rest_.find(key);
        return found == rest_.end() ? std::nullopt
                                    : std::optional(Given{key, found->second.value, found->second.line});
    };
    const QString refusal = tr("Kerberos (GSSAPI) cannot be used for watching. PLAIN and SCRAM can");
    const std::optional<Given> jaas = given("sasl.jaas.config");
    if (jaas && jaas->value.contains("Krb5LoginModule")) {
        jaas->fail(refusal);
    }
    const std::optional<Given> protocol = given("security.protocol");
    if (!protocol || !protocol->value.startsWith("SASL_", Qt::CaseInsensitive)) {
        return;
    }
    const std::optional<Given> mechanism =
        given("sasl.mechanism") ? given("sasl.mechanism") : given("sasl.mechanisms");
    if (!mechanism) {
        protocol->fail(tr("without sasl.mechanism the login is by Kerberos (GSSAPI), which cannot be used "
                          "for watching. PLAIN and SCRAM can"));
    }
    if (mechanism->value.contains("GSSAPI", Qt::CaseInsensitive)) {
        mechanism->fail(refusal);
    }
}

void ClientProperties::takeLogin() {
    static const QRegularExpression module(R"(\b(?:Plain|Scram)LoginModule\b)");
    static const QRegularExpression option(
        R"re(\b(username|password)\s*=\s*(?|"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|([^\s;"']+)))re");
    static const QRegularExpression escape(R"(\\(.))");
    const std::optional<Given> jaas = take("sasl.jaas.config");
    if (!jaas) {
        return;
    }
    if (!jaas->value.contains(module)) {
        jaas->fail(tr("only PlainLoginModule and ScramLoginModule can be translated. For others, use "
                      "librdkafka's own sasl keys"));
    }
    for (const QRegularExpressionMatch& match : option.globalMatch(jaas->value)) {
        set(*jaas, "sasl." + match.captured(1), match.captured(2).replace(escape, "\\1"));
    }
    if (!translated_.contains("sasl.username") || !translated_.contains("sasl.password")) {
        jaas->fail(tr("it needs username=\"…\" and password=\"…\""));
    }
}

void ClientProperties::takeTrustStore() {
    const QString type = take("ssl.truststore.type").value_or(Given()).value;
    take("ssl.truststore.password");
    if (const std::optional<Given> store = take("ssl.truststore.location")) {
        if (storeType(type, store->value) != "PEM") {
            store->fail(tr("only Java can read this trust store. Export its certificates with keytool -list "
                           "-rfc, and name that file in ssl.ca.location"));
        }
        set(*store, "ssl.ca.location", store->value);
    }
}

void ClientProperties::takeKeyStore() {
    const QString type = take("ssl.keystore.type").value_or(Given()).value;
    const std::optional<Given> store = take("ssl.keystore.location");
    if (!store) {
        return;
    }
    if (storeType(type, store->value) == "PEM") {
        set(*store, "ssl.certificate.location", store->value);
        set(*store, "ssl.key.location", store->value);
    } else if (storeType(type, store->value) == "PKCS12") {
        set(*store, store->key, store->value);
    } else {
        store->fail(tr("only Java can read a JKS key store. Convert it with keytool -importkeystore "
                       "-deststoretype PKCS12, and set ssl.keystore.type=PKCS12"));
    }
}

void ClientProperties::takeRespelled() {
    for (const auto& [java, native] : {std::pair("ssl.truststore.certificates", "ssl.ca.pem"),
                                       {"ssl.keystore.certificate.chain", "ssl.certificate.pem"},
                                       {"ssl.keystore.key", "ssl.key.pem"}}) {
        if (const std::optional<Given> pem = take(java)) {
            set(*pem, native, pemWithLineBreaks(pem->value));
        }
    }
    for (const char* key : {"sasl.mechanisms", "sasl.mechanism"}) {
        if (const std::optional<Given> mechanism = take(key)) {
            set(*mechanism, "sasl.mechanism", mechanism->value.trimmed().toUpper());
        }
    }
    if (const std::optional<Given> check = take("ssl.endpoint.identification.algorithm")) {
        set(*check, check->key, check->value.isEmpty() ? "none" : check->value.toLower());
    }
}

void ClientProperties::takeRest() {
    // OpenSSL negotiates the first three by itself. The Kerberos keys are often left over in files that use
    // another mechanism.
    const QStringList harmless{"ssl.protocol", "ssl.enabled.protocols", "ssl.cipher.suites",
                               "sasl.kerberos.service.name", "sasl.kerberos.principal"};
    take("bootstrap.servers");
    for (const auto& [key, property] : rest_) {
        const Given given{key, property.value, property.line};
        if (nativeKeys().contains(key)) {
            set(given, key, given.value);
        } else if ((key.startsWith("ssl.") || key.startsWith("sasl.") || key.startsWith("security.")) &&
                   !harmless.contains(key)) {
            given.fail(tr("this setting cannot be used for watching"));
        } else {
            warnings_.push_back({given.line, filled(tr("%1 has no effect on watching"), key)});
        }
    }
}

} // namespace lab
