rackwright_add_folder(
    HEADERS widgets
    SOURCES drawing.cpp findinglist.cpp markedtext.cpp sheetmodel.cpp theme.cpp widgets.cpp
    USES core/planning core/transport
    PUBLIC Qt6::Widgets
    PRIVATE Qt6::Svg rackwright_icons)
