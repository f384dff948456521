rackwright_add_folder(
    SOURCES aws.cpp crusoe.cpp gcp.cpp instance.cpp lambda.cpp listing.cpp nebius.cpp nmx.cpp nscale.cpp oci.cpp
        shapes.cpp
    USES core/merge importers/reading)
