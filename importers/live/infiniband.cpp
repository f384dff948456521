#include "core/base/tr.h"
#include "core/transport/shell.h"
#include "importers/live/session.h"

#include <QRegularExpression>

namespace rackwright {

namespace live {
namespace {

QByteArray shellWord(const QString& text)
{
    return '\'' + text.toUtf8().replace('\'', "'\\''") + '\'';
}

/// Its warnings follow the dump, as they would otherwise land in the middle of lines.
QByteArray discoveryScript(const QByteArrayList& command)
{
    return "PATH=$PATH:/usr/sbin:/sbin\n"
           "if ! { said=$("
           + command.join(' ')
           + " 2>&1 >&3 </dev/null); } 3>&1; then printf '%s\\n' \"$said\" >&2; exit 1; fi\n"
             "printf '%s\\n' \"$said\"\n";
}

/// One run sees one subnet, so each adapter gets its own.
void fetchInfiniBand(Session& session)
{
    static const QRegularExpression form(uR"(^(\w[\w.-]*)(?::(\d{1,3}))?\z)"_s);
    QStringList adapters = session.setting(u"adapters"_s).split(QRegularExpression(uR"([,\s]+)"_s), Qt::SkipEmptyParts);
    if (adapters.filter(form).size() < adapters.size()) {
        throw Failure(u"connection"_s,
                      Tr::tr("adapters must be written as mlx5_0 or mlx5_0:1, with commas between them"));
    }
    adapters.resize(std::max<qsizetype>(1, adapters.size()));
    for (const QString& adapter : std::as_const(adapters)) {
        QByteArrayList command =
            session.isOn(u"sudo"_s) ? QByteArrayList{"sudo", "-n", "ibnetdiscover"} : QByteArrayList{"ibnetdiscover"};
        const QRegularExpressionMatch match = form.match(adapter);
        for (const auto& [option, value] :
             {std::pair("--Ca=", match.captured(1)), std::pair("--Port=", match.captured(2)),
              std::pair("--node-name-map=", session.setting(u"name_map"_s))}) {
            command += value.isEmpty() ? QByteArrayList() : QByteArrayList{option + shellWord(value)};
        }
        session.report(Tr::tr("Running ibnetdiscover…"));
        const Parsed<QByteArray> dump =
            runScript(ShellHost::parse(session.setting(u"host"_s)).value.value_or(ShellHost()),
                      discoveryScript(command), session.stop());
        if (!dump.value) {
            const bool lacksRights = !session.isOn(u"sudo"_s) && dump.error.contains(u"MAD");
            throw Failure(u"unreadable"_s,
                          lacksRights ? Tr::tr("%1. It usually needs root: turn sudo on").arg(dump.error) : dump.error);
        }
        session.keepText(*dump.value);
    }
}

ConnectorForm infinibandForm()
{
    using Kind = ConnectorField::Kind;
    return {
        u"InfiniBand"_s,
        Tr::tr(
            "Runs ibnetdiscover, which only reads. It needs the right to use /dev/infiniband/umad*, usually root's. Your own ssh settings apply; neither ssh nor sudo may ask for a password."),
        {},
        {{u"host"_s, Tr::tr("&Host"), Kind::ShellHost, Tr::tr("user@host, or empty for this machine")},
         {u"adapters"_s, Tr::tr("&Adapters"), Kind::Text,
          Tr::tr("Default: the first. For two fabrics: mlx5_0, mlx5_8:1")},
         {u"name_map"_s, Tr::tr("Name ma&p"), Kind::Text, Tr::tr("Optional: a path on that host")},
         {u"sudo"_s, Tr::tr("Run it with s&udo"), Kind::Toggle}}};
}

} // namespace
} // namespace live

extern const Connector infinibandConnector{u"infiniband", live::infinibandForm, live::fetchInfiniBand};

} // namespace rackwright
