#pragma once

#include "core/base/finding.h"
#include "core/model/kubernetes.h"

/// What Kubernetes allows in names, labels and quantities.
namespace rackwright::kube {

constexpr qsizetype longestLabelValue = 63;

[[nodiscard]] bool isLabelValue(const QString& text);
[[nodiscard]] bool isLabelKey(const QString& text);
/// A DNS subdomain, as most objects are named.
[[nodiscard]] bool isObjectName(const QString& text);
/// A DNS label, as namespaces are named.
[[nodiscard]] bool isShortName(const QString& text);

/// Whether it is empty, or what a labeller writes for a place that it does not know.
[[nodiscard]] bool isPlaceholder(QStringView value);
/// The label's value; empty for a placeholder.
[[nodiscard]] QString placeIn(const Labels& labels, const QString& key);

/// The text itself if it is legal. Different texts stay different.
[[nodiscard]] QString toLabelValue(const QString& text);
/// Lower case, with a dash for each run of anything but letters and digits.
[[nodiscard]] QString toSlug(const QString& text, qsizetype longest);

/// Reads a quantity such as "143500m", "950Gi" or "1e3".
[[nodiscard]] std::optional<double> parseQuantity(std::string_view text);
/// The quantity in these units, rounded up, and within what sums can hold.
[[nodiscard]] qint64 inUnits(double quantity, double unit);
constexpr double milliCpu = 1e-3;
/// A quantity of memory, rounded up to the byte as Kubernetes does.
[[nodiscard]] double inMebibytes(double quantity);
/// A quantity that is exactly so much, such as "64Gi" or "250G".
[[nodiscard]] QString memoryText(double mebibytes);

/// Reads "key=value,key=value".
[[nodiscard]] Parsed<Labels> parseSelector(const QString& text);
[[nodiscard]] QString selectorText(const Labels& selector);
[[nodiscard]] bool selects(const Labels& selector, const Labels& labels);

/// Reads keys between commas or blanks.
[[nodiscard]] QStringList splitKeys(const QString& text);
/// Why these are not distinct label keys, or nothing.
[[nodiscard]] QString keysFault(const QStringList& keys);
/// Why neither Kueue nor KAI takes these levels, or nothing.
[[nodiscard]] QString levelsFault(const QStringList& levels);

} // namespace rackwright::kube
