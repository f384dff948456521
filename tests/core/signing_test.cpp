#include "core/transport/signing.h"
#include "tests/support/webserver.h"

#include <QProcess>

namespace rackwright::test {

class SigningTest : public QObject {
    Q_OBJECT

    static QDateTime at(const QString& time) { return QDateTime::fromString(time, Qt::ISODate); }

    static QByteArray openssl(const QStringList& arguments, const QByteArray& input)
    {
        QProcess process;
        process.start(u"openssl"_s, arguments);
        process.write(input);
        process.closeWriteChannel();
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

private Q_SLOTS:
    /// From AWS's signing test suite (awslabs/aws-c-auth), by the names of its cases.
    void matchesAwsVectors()
    {
        const auto signatureOf = [](HttpRequest request) {
            signForAws(request, {"AKIDEXAMPLE", "wJalrXUtnFEMI/K7MDENG+bPxRfiCYEXAMPLEKEY"}, u"us-east-1"_s,
                       u"service"_s, at(u"2015-08-30T12:36:00Z"_s));
            return request.headers["authorization"].right(64);
        };
        const QString address = u"https://example.amazonaws.com/"_s;
        // post-vanilla
        QCOMPARE(signatureOf({QUrl(address), "POST"}),
                 "5da7c1a2acd57cee7505fc6676e4e544621c30862966e37dddb68e92efbe5d6b");
        // get-vanilla-query-order-key-case
        QCOMPARE(signatureOf({QUrl(address + u"?Param2=value2&Param1=value1"_s)}),
                 "b97d918cfa904a5beff61c982a1b6f458b799221646efd99d3219ec94cdf2500");
        // post-x-www-form-urlencoded
        QCOMPARE(
            signatureOf({QUrl(address),
                         "POST",
                         {{"content-type", "application/x-www-form-urlencoded"},
                          {"content-length", "13"},
                          {"x-amz-content-sha256", "9095672bbd1f56dfc5b65f3e153adc8731a4a654192329106275f4c7b24d0b6e"}},
                         "Param1=value1"}),
            "d3875051da38690788ef43de4db0d8f280229d82040bfac253562e56c3f20e0b");
    }

    void matchesBotocoreOnOurRequest()
    {
        HttpRequest request{QUrl(u"https://ec2.us-west-2.amazonaws.com/"_s),
                            "POST",
                            {{"content-type", "application/x-www-form-urlencoded; charset=utf-8"}},
                            "Action=DescribeInstanceTopology&Version=2016-11-15&MaxResults=100"};
        signForAws(request, {"AKIDEXAMPLE", "rackwright-example-secret"}, u"us-west-2"_s, u"ec2"_s,
                   at(u"2026-01-01T00:00:00Z"_s));
        QCOMPARE(
            request.headers["authorization"],
            "AWS4-HMAC-SHA256 Credential=AKIDEXAMPLE/20260101/us-west-2/ec2/aws4_request, SignedHeaders=content-type;host;x-amz-date, "
            "Signature=43c1c2f0be171fafbed1d0e3c48822732adeedf729a8326f5fbf41b3ae8e585f");
    }

    void matchesCrusoesSigner()
    {
        HttpRequest request{
            QUrl(u"https://api.example.org/v1/projects/p-1/compute/vms/instances?next_token=a%20b%2Fc&limit=100"_s)};
        signForCrusoe(request, "id", "cmFja3dyaWdodC1leGFtcGxl", at(u"2026-01-01T00:00:00Z"_s));
        QCOMPARE(request.headers["authorization"], "Bearer 1.0:id:9qY0r2ovl6yTps2sk4nrEuApuEpVx8W234u7GgDvNrk");
    }

    /// Oracle's published signature, checked against our text with the public half of its example key.
    void signsTheTextThatOracleDoes()
    {
        Scratch scratch;
        const HttpRequest request{
            QUrl(
                u"https://iaas.us-phoenix-1.oraclecloud.com/20160918/instances?availabilityDomain=Pjwf%3A%20PHX-AD-1"
                "&compartmentId=ocid1.compartment.oc1..aaaaaaaam3we6vgnherjq5q2idnccdflvjsnog7mlr6rtdb25gilchfeyjxa&displayName=TeamXInstances"
                "&volumeId=ocid1.volume.oc1.phx.abyhqljrgvttnlx73nmrwfaux7kcvzfs3s66izvxf2h4lgvyndsdsnoiwr5q"_s),
            "GET",
            {{"date", "Thu, 05 Jan 2014 21:31:40 GMT"}}};
        const QString key =
            scratch.write(u"public.pem"_s, "-----BEGIN PUBLIC KEY-----\n"
                                           "MIGfMA0GCSqGSIb3DQEBAQUAA4GNADCBiQKBgQDCFENGw33yGihy92pDjZQhl0C3\n"
                                           "6rPJj+CvfSC8+q28hxA161QFNUd13wuCTUcq0Qd2qsBe/2hFyc2DCJJg0h1L78+6\n"
                                           "Z4UMR7EOcpfdUE9Hf3m/hs+FUR45uBJeDK1HSFHD8bHKD6kv8FPGfJTotc+2xjJw\n"
                                           "oYi+1hqp1fIekaxsyQIDAQAB\n-----END PUBLIC KEY-----\n");
        const QString signature =
            scratch.write(u"signature"_s,
                          QByteArray::fromBase64(
                              "GBas7grhyrhSKHP6AVIj/h5/Vp8bd/peM79H9Wv8kjoaCivujVXlpbKLjMPeDUhxkFIWtTtLBj3sUzaFj34XE6YZ"
                              "AHc9r2DmE4pMwOAy/kiITcZxa1oHPOeRheC0jP2dqbTll8fmTZVwKZOKHYPtrLJIJQHJjNvxFWeHQjMaR7M="));
        QCOMPARE(
            openssl({u"dgst"_s, u"-sha256"_s, u"-verify"_s, key, u"-signature"_s, signature}, ociSigningText(request)),
            "Verified OK\n");
    }

    void signsWithRsaAsOpensslDoes()
    {
        const QByteArray expected = openssl({u"dgst"_s, u"-sha256"_s, u"-sign"_s, testKeyFile()}, "text");
        QCOMPARE(required(signWithRsa({contentsOf(testKeyFile())}, "text")), expected);
        const QByteArray locked =
            openssl({u"pkey"_s, u"-aes128"_s, u"-passout"_s, u"pass:word"_s}, contentsOf(testKeyFile()));
        QCOMPARE(required(signWithRsa({locked, "word"}, "text")), expected);
        QVERIFY(!signWithRsa({locked}, "text") && !signWithRsa({"no key"}, "text"));
    }
};

const bool signingRegistered = registerTest<SigningTest>();

} // namespace rackwright::test

#include "signing_test.moc"
