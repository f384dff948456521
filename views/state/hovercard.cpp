#include "core/base/tr.h"
#include "views/state/description.h"
#include "views/widgets/widgets.h"

namespace rackwright {
namespace {

QString headingHtml(const Description& description, const Theme& theme, int longest)
{
    return u"<b>%1</b>&nbsp; %2"_s.arg(asHtml(excerpt(description.title, longest)),
                                       colouredHtml(description.kind, theme.mutedText));
}

QString rowHtml(const QString& label, const QString& valueHtml, const Theme& theme)
{
    return u"<tr><td style='padding-right:10px;padding-top:3px;white-space:nowrap'>%1</td><td style='padding-top:3px'>%2</td></tr>"_s
        .arg(colouredHtml(label, theme.mutedText), valueHtml);
}

} // namespace

QString briefHtml(const Description& description, const Theme& theme)
{
    constexpr std::size_t mostFacts = 5;
    constexpr int longestValue = 48;
    QString rows;
    for (const Fact& fact : std::span(description.facts).first(std::min(mostFacts, description.facts.size()))) {
        const QString guess = fact.isGuess ? u' ' + colouredHtml(Tr::tr("(inferred)"), theme.caution) : QString();
        rows += rowHtml(fact.label, asHtml(excerpt(fact.value, longestValue)) + guess, theme);
    }
    return headingHtml(description, theme, longestValue) + u"<table cellspacing='0'>"_s + rows + u"</table>"_s;
}

} // namespace rackwright
