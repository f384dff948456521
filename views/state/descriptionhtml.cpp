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

QString fullHtml(const Description& description, const Theme& theme)
{
    // Facts in a row that share an origin name it once, below the last of them.
    QString rows;
    for (auto fact = description.facts.begin(); fact != description.facts.end(); ++fact) {
        constexpr int longestValue = 1000;
        const QString value =
            asHtml(fact->value.size() > longestValue ? excerpt(fact->value, longestValue) : fact->value);
        rows += rowHtml(fact->label,
                        fact->definition.isEmpty()
                            ? value
                            : u"<span title=\"%1\">%2</span>"_s.arg(asHtml(fact->definition).toHtmlEscaped(), value),
                        theme);
        if (!fact->origin.isEmpty() && (fact + 1 == description.facts.end() || (fact + 1)->origin != fact->origin)) {
            rows +=
                u"<tr><td></td><td style='padding-top:2px;padding-bottom:7px'><small><i>%1</i></small></td></tr>"_s.arg(
                    colouredHtml(fact->origin, fact->isGuess ? theme.caution : theme.mutedText));
        }
    }
    return headingHtml(description, theme, 200) + u"<table cellspacing='0' style='margin-top:4px'>"_s + rows
           + u"</table>"_s;
}

} // namespace rackwright
