#pragma once

#include "views/state/viewstate.h"

namespace rackwright {

/// Where the inspector puts a fact.
enum class FactKind : std::uint8_t {
    Plain,
    Total, // a large figure
    Code,  // a host list or a command, to be copied
    Port,  // folded, like the next
    Label,
};

struct Fact {
    QString label;
    QString value;
    QString origin; // source and age; empty for what follows from other facts
    bool isGuess = false;
    QString definition; // of a measure
    FactKind kind = FactKind::Plain;
    Subject link;
};

/// All that is known of a subject, most useful first.
struct Description {
    QString title;
    QString kind;
    std::vector<Fact> facts;
};

/// Describes the whole cluster when the subject is nothing.
[[nodiscard]] Description describe(const ViewState& state, const Subject& subject);

/// The first few facts, for the hover card.
[[nodiscard]] QString briefHtml(const Description& description, const Theme& theme);
} // namespace rackwright
