rackwright_add_folder(
    SOURCES collected.cpp fragmentbuilder.cpp jsonparts.cpp jsonrecord.cpp switchpaths.cpp table.cpp workbook.cpp
    USES core/model
    PRIVATE PkgConfig::ZIP)
