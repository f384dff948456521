rackwright_add_layer(importers
    SOURCES catalogue.cpp collected.cpp csvrows.cpp demo.cpp fattree.cpp fragmentbuilder.cpp gatherer.cpp generator.cpp
            ibdescription.cpp iblines.cpp ibnetdiscover.cpp inventory.cpp inventorycolumns.cpp
            jobtable.cpp jsonparts.cpp loader.cpp
            namemap.cpp nvlink.cpp projectreader.cpp recognition.cpp registry.cpp snapshotreader.cpp table.cpp
            text.cpp workbook.cpp
            cabling/builder.cpp cabling/dot.cpp cabling/iblinkinfo.cpp cabling/ibports.cpp cabling/ndt.cpp
            cabling/netq.cpp cloud/aws.cpp cloud/crusoe.cpp cloud/gcp.cpp cloud/lambda.cpp cloud/listing.cpp
            cloud/nebius.cpp cloud/nmx.cpp cloud/nscale.cpp cloud/oci.cpp cloud/record.cpp live/addresses.cpp
            live/aws.cpp live/connector.cpp live/crusoe.cpp live/gcp.cpp live/infiniband.cpp live/lambda.cpp
            live/nebius.cpp live/netq.cpp live/nscale.cpp live/oci.cpp live/profiles.cpp live/replies.cpp
            live/session.cpp live/store.cpp live/topograph.cpp kubernetes/fragments.cpp kubernetes/mirror.cpp
            kubernetes/objects.cpp kubernetes/places.cpp kubernetes/records.cpp slurm/live.cpp slurm/records.cpp
            slurm/scontrol.cpp slurm/showntopology.cpp slurm/slurmconf.cpp slurm/state.cpp slurm/statejson.cpp
            slurm/tables.cpp slurm/topologies.cpp slurm/topologyfiles.cpp topograph/graph.cpp topograph/model.cpp
            topograph/paths.cpp workloads/pods.cpp workloads/rows.cpp workloads/traces.cpp
    PUBLIC rackwright::simulation rackwright::transport
    PRIVATE nlohmann_json::nlohmann_json simdjson::simdjson PkgConfig::ZIP rackwright_data)
