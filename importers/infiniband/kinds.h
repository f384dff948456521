#pragma once

#include "core/model/origin.h"

namespace rackwright {

inline constexpr SourceKind ibnetdiscoverKind{u"ibnetdiscover", QT_TRANSLATE_NOOP("Tr", "ibnetdiscover dump"), 0,
                                              QT_TRANSLATE_NOOP("Tr", "live InfiniBand")};

inline constexpr SourceKind cablingPlanKind{u"cabling-plan", QT_TRANSLATE_NOOP("Tr", "cabling plan"),
                                            traitsOf(Trait::Plan)};

} // namespace rackwright
