#include "app/engine/publish/publishrecord.h"

#include "core/base/hostlist.h"
#include "core/base/json.h"
#include "core/transport/files.h"
#include "core/transport/writing.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

namespace rackwright {
namespace {

QString lossesPath(const QUrl& server, const QString& manager)
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + u"/rackwright/applied/"_s
           + PublishRecord::digestOf(server.toEncoded() + ' ' + manager.toUtf8());
}

} // namespace

PublishRecord PublishRecord::read(const QString& path)
{
    const auto namesIn = [](const json::Value& list) {
        return expandHostList(json::text(list)).names.value_or(QStringList());
    };
    try {
        const json::Value state = json::Value::parse(contentsIfAny(path).toStdString());
        PublishRecord record{json::text(state, "digest"), json::number(state, "peak", INT_MAX), std::nullopt,
                             state.value("owes_command", false), state.value("whole_lines", false)};
        if (state.contains("with_leaf")) {
            const QStringList inDomain = namesIn(state.at("with_domain"));
            record.footprint = {{}, {inDomain.begin(), inDomain.end()}, json::number(state, "tiers", INT_MAX)};
            for (const json::Value& tree : state.at("with_leaf")) { // one text counts as a list of one
                record.footprint->trees.push_back(namesIn(tree));
            }
        }
        return record;
    } catch (const std::exception&) {
        return {}; // the published file, where there is one, is then the record
    }
}

std::optional<Finding> PublishRecord::write(const QString& path) const
{
    json::Value state{{"owes_command", owesCommand},
                      {"digest", digest.toStdString()},
                      {"peak", peak},
                      {"whole_lines", hadWholeLines}};
    if (footprint) {
        state["with_leaf"] = json::Value::array();
        for (const QStringList& tree : footprint->trees) {
            state["with_leaf"].push_back(foldHostList(tree).toStdString());
        }
        state["with_domain"] = foldHostList(footprint->inDomain.values()).toStdString();
        state["tiers"] = footprint->tiers;
    }
    const QByteArray text = QByteArray::fromStdString(state.dump(4)) + '\n';
    return path.isEmpty() || contentsIfAny(path) == text ? std::nullopt : writeAtomically(path, text);
}

QString PublishRecord::digestOf(const QByteArray& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex());
}

int readLosses(const QUrl& server, const QString& manager)
{
    return contentsIfAny(lossesPath(server, manager)).toInt();
}

std::optional<Finding> writeLosses(const QUrl& server, const QString& manager, int losses)
{
    if (losses == readLosses(server, manager)) {
        return std::nullopt;
    }
    const QString path = lossesPath(server, manager);
    QDir().mkpath(QFileInfo(path).path());
    return writeAtomically(path, QByteArray::number(losses));
}

QString usualStatePath(const QString& output)
{
    const QFileInfo file(output);
    return output.isEmpty() ? QString() : file.dir().filePath(u'.' + file.fileName() + u".watch"_s);
}

bool isForeignToRecords(const QString& path)
{
    return QFileInfo(path).size() > 0 && !contentsIfAny(path).contains("\"owes_command\"");
}

} // namespace rackwright
