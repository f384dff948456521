#include "app/desktop/shell/saving.h"

#include "app/desktop/shell/dialog.h"
#include "core/base/tr.h"
#include "exporters/tables/csv.h"

#include "core/base/names.h"
#include "core/transport/writing.h"
#include <QFileDialog>

namespace rackwright {

QString askAndSave(QWidget* parent, const QString& title, const QString& usualName, const QStringList& filters,
                   const std::function<Result<QString>(const QString& path)>& write)
{
    QFileDialog dialog(parent, title, lastFolder());
    const auto follow = [&dialog](const QString& filter) {
        dialog.setDefaultSuffix(filter.section(u"*."_s, 1).section(u')', 0, 0));
    };
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, follow);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    follow(filters.front());
    dialog.selectFile(usualName);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().constFirst();
    if (const Result<QString> written = write(path); !written.value) {
        showFailure(parent, Tr::tr("The file was not written."), written.findings);
        return {};
    }
    rememberFolderOf(path);
    return path;
}

QString askAndSavePicture(QWidget* parent, const QString& baseName, const std::function<Drawing()>& draw)
{
    return askAndSave(parent, Tr::tr("Save a picture"), baseName + u".png"_s,
                      {Tr::tr("PNG images (*.png)"), Tr::tr("SVG drawings (*.svg)"), Tr::tr("PDF documents (*.pdf)")},
                      [&draw](const QString& path) { return saveDrawing(draw(), path); });
}

QString askAndSaveSheet(QWidget* parent, const QString& baseName, const std::function<Sheet()>& make)
{
    return askAndSave(parent, Tr::tr("Save a table"), baseName + u".csv"_s, {Tr::tr("CSV tables (*.csv)")},
                      [&make](const QString& path) { return replaceFile(path, writeCsv(make)); });
}

QString askAndSaveReplies(QWidget* parent, const Replies& replies)
{
    const bool isBundle = findConnector(replies.connection.connector)->hasReader();
    return askAndSave(parent, Tr::tr("Save the raw replies"),
                      toPlainName(replies.connection.title()) + (isBundle ? u".json"_s : u".txt"_s),
                      {isBundle ? Tr::tr("Saved replies (*.json)") : Tr::tr("Text (*.txt)")},
                      [&replies](const QString& path) {
                          return replaceFile(path, toSavedReplies(replies), Backup::Keep, Readers::OwnerOnly);
                      });
}

} // namespace rackwright
