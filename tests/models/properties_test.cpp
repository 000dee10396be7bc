#include "models/evidence/watch/client_properties.h"
#include "models/evidence/watch/watch_target.h"
#include "tests/support/fixtures.h"

#include <gmock/gmock.h>

namespace lab::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using Properties = std::map<std::string, std::string>;

std::string refusalOfProperties(const QString& text) {
    try {
        const ClientProperties properties(text);
    } catch (const InputError& error) {
        return error.what();
    }
    return {};
}

TEST(ClientProperties, EverySpellingOfALoginMeansTheSame) {
    const Properties login{{"security.protocol", "SASL_SSL"},
                           {"sasl.mechanism", "SCRAM-SHA-256"},
                           {"sasl.username", "anna"},
                           {"sasl.password", "a b;=密"}};
    for (const char* text :
         {"security.protocol=SASL_SSL\nsasl.mechanisms=SCRAM-SHA-256\nsasl.username=anna\nsasl.password=a "
          "b;=密",
          "# Production\r\n\r\n  Security.Protocol = SASL_SSL \r\nsasl.mechanism: scram-sha-256\r\n"
          "sasl.jaas.config=org.apache.kafka.common.security.scram.ScramLoginModule required \\\r\n"
          "   username=\"anna\" \\\r\n   password=\"a b;=\\u5bc6\";\r\n",
          "bootstrap.servers=elsewhere:1\nsecurity.protocol SASL_SSL\nsasl.mechanism=SCRAM-SHA-256\n"
          "sasl.jaas.config=ScramLoginModule required password = 'a b;=密' username=anna;"}) {
        EXPECT_EQ(ClientProperties(text).forLibrdkafka(), login) << text;
    }
}

TEST(ClientProperties, JavasCertificatesAreTranslated) {
    const ClientProperties properties(
        "ssl.endpoint.identification.algorithm=\n"
        "ssl.truststore.certificates=-----BEGIN CERTIFICATE----- QUJD REVG -----END CERTIFICATE-----");
    EXPECT_EQ(properties.forLibrdkafka().at("ssl.endpoint.identification.algorithm"), "none");
    EXPECT_THAT(properties.forLibrdkafka().at("ssl.ca.pem"),
                HasSubstr("-----BEGIN CERTIFICATE-----\nQUJD\nREVG\n-----END CERTIFICATE-----\n"));
}

TEST(ClientProperties, ARefusalNamesTheKeyAndNeverTheValue) {
    for (const QString key : {"security.protocol", "ssl.truststore.location", "ssl.keystore.location",
                              "ssl.ca.location", "sasl.jaas.config", "sasl.kerberos.kinit.cmd"}) {
        EXPECT_THAT(refusalOfProperties(key + "=s3cret"),
                    AllOf(HasSubstr(key.toStdString()), Not(HasSubstr("s3cret"))));
    }
    EXPECT_THAT(refusalOfProperties("acks=all\npassword=\"s3cret\";"),
                AllOf(HasSubstr("line 2"), Not(HasSubstr("s3cret"))));
}

TEST(ClientProperties, KerberosIsRefusedByNameHoweverItIsAskedFor) {
    for (const char* text :
         {"security.protocol=SASL_SSL\nsasl.mechanism=GSSAPI\nsasl.kerberos.keytab=/etc/a.keytab",
          "security.protocol=sasl_plaintext\nsasl.mechanisms = gssapi \nsasl.kerberos.principal=anna",
          "security.protocol=SASL_PLAINTEXT",
          "sasl.jaas.config=com.sun.security.auth.module.Krb5LoginModule required useTicketCache=true;"}) {
        EXPECT_THAT(refusalOfProperties(text), HasSubstr("Kerberos (GSSAPI)")) << text;
    }
}

TEST(ClientProperties, NoKerberosKeyReachesLibrdkafka) {
    const ClientProperties leftOver("sasl.kerberos.service.name=kafka\nsasl.kerberos.principal=anna");
    EXPECT_EQ(leftOver.forLibrdkafka(), Properties());
    EXPECT_EQ(leftOver.warnings().size(), 2U);
    EXPECT_THAT(refusalOfProperties("sasl.kerberos.min.time.before.relogin=1"), HasSubstr("cannot be used"));
}

TEST(ClientProperties, NothingCanMakeTheWatcherJoinOrLoadCode) {
    const ClientProperties properties(
        "group.id=billing\nallow.auto.create.topics=true\nplugin.library.paths=x");
    EXPECT_EQ(properties.forLibrdkafka(), Properties());
    EXPECT_EQ(properties.warnings().size(), 3U);
}

TEST(WatchTarget, TakesAddressesAsPeopleTypeThem) {
    EXPECT_EQ(WatchTarget::of(" PLAINTEXT://a:9092, [::1]:9093 ", {}).bootstrap, "a:9092,[::1]:9093");
    for (const char* bad : {"", "localhost", "a:99999", "user:s3cret@a:9092"}) {
        EXPECT_THROW(WatchTarget::of(bad, {}), InputError) << bad;
    }
}

TEST(NameFilter, OnlyTheStarIsSpecial) {
    const NameFilter filter({" a.b", "log-*", ""});
    EXPECT_TRUE(filter.passes("a.b") && filter.passes("log-7"));
    EXPECT_FALSE(filter.passes("axb") || filter.passes("blog-7"));
}

} // namespace
} // namespace lab::test
