#include "importers/cloud/shapes.h"
#include "importers/live/replies.h"
#include "tests/support/support.h"

namespace rackwright::test {

/// What the clouds, NMX and nvidia-smi say is unusable or unknown stays so.
class CloudStatesTest : public QObject {
    Q_OBJECT

    /// JSON is written here with single quotes.
    static QByteArray json(QString text) { return text.replace(u'\'', u'"').toUtf8(); }

    /// As the reply reads both by itself and after it has been saved.
    static Fragment listed(const QString& connector, const QString& reply)
    {
        Fragment direct = imported(json(reply));
        Fragment saved = imported(toSavedReplies({{{}, connector}, {}, {json(reply)}}));
        saved.topology.sources = direct.topology.sources;
        if (projectText(saved.topology, saved.scenario) != projectText(direct.topology, direct.scenario)) {
            throw std::runtime_error("the saved reply lacks a field");
        }
        return direct;
    }

    static QByteArray withClusterUuid(QString text)
    {
        return text.replace(u"@"_s, u"7b968a6d-c8aa-45e1-9e07-e1e51be99c31"_s).toUtf8();
    }

    /// Each line of `text` as pdsh prints it; they are parted by ";".
    static QByteArray saidBy(const QString& host, const QString& text)
    {
        return withClusterUuid(host + u": "_s + text.split(u';').join(u'\n' + host + u": "_s) + u'\n');
    }

private Q_SLOTS:
    void onlyAWorkingStateIsFree_data()
    {
        QTest::addColumn<QString>("connector");
        QTest::addColumn<QString>("reply");
        QTest::addColumn<QString>("working");
        QTest::addColumn<QString>("unusable");
        const auto add = [](const char* name, const QString& reply, const char* working, const char* unusable) {
            QTest::newRow(name) << QString::fromLatin1(name).section(u' ', 0, 0) << reply
                                << QString::fromLatin1(working) << QString::fromLatin1(unusable);
        };
        add("aws",
            u"{'Instances': [{'InstanceId': 'i'}], 'Reservations': [{'Instances': [{'InstanceId': 'i', 'State': {'Name': '%1'}}]}]}"_s,
            "running", "pending shutting-down terminated stopping stopped");
        add("gcp", u"{'kind': 'compute#instance', 'name': 'a', 'status': '%1'}"_s, "RUNNING",
            "DEPROVISIONING PENDING PENDING_STOP PROVISIONING REPAIRING STAGING STOPPED STOPPING SUSPENDED SUSPENDING TERMINATED");
        const QString host = u"{'id': 'ocid1.h', 'instanceId': 'ocid1.instance.i', %1}"_s;
        add("oci host", host.arg(u"'health': 'HEALTHY', 'lifecycle-state': '%1'"_s), "OCCUPIED AVAILABLE ACTIVE",
            "PROVISIONING REPAIR UNAVAILABLE INACTIVE UNKNOWN_ENUM_VALUE");
        add("oci health", host.arg(u"'health': '%1', 'lifecycleState': 'OCCUPIED'"_s), "HEALTHY", "UNHEALTHY");
        add("oci details", host.arg(u"'lifecycleState': 'ACTIVE', 'lifecycleDetails': '%1'"_s), "AVAILABLE DEGRADED",
            "UNAVAILABLE");
        add("oci instance",
            u'[' + host.arg(u"'health': 'HEALTHY'"_s) + u", {'id': 'ocid1.instance.i', 'lifecycleState': '%1'}]"_s,
            "RUNNING", "MOVING PROVISIONING STARTING STOPPING STOPPED CREATING_IMAGE TERMINATING TERMINATED");
        add("nebius", u"{'metadata': {'id': 'computeinstance-a'}, 'status': {'state': '%1'}}"_s, "RUNNING UPDATING 4 2",
            "UNSPECIFIED CREATING STARTING STOPPING STOPPED DELETING ERROR 0 6 99");
        const QString server =
            u"[{'projections': [{'reservationUnit': {}, 'topology': [{'id': 'p', 'domains': [{'id': 'd', 'hosts': [{'server': {'metadata': {'id': 's', %1}}}]}]}]}]}]"_s;
        add("nscale power", server.arg(u"'healthStatus': 'healthy'}, 'status': {'powerState': '%1'"_s), "Running",
            "Pending Queued Building Rebuilding Stopping Stopped Error");
        add("nscale health", server.arg(u"'healthStatus': '%1'}, 'status': {'powerState': 'Running'"_s),
            "healthy degraded unknown", "error");
        add("nscale health alone", server.arg(u"'healthStatus': '%1'"_s), "healthy", "unknown error");
        add("nscale provisioning", server.arg(u"'provisioningStatus': '%1'}, 'status': {'powerState': 'Running'"_s),
            "provisioned", "pending provisioning deprovisioning error");
        add("nscale radar",
            u"{'results': [{'server_id': 's', 'network_node_path': ['p']}]} [{'metadata': {'id': 's'}, 'status': {'powerState': '%1'}}]"_s,
            "Running", "Stopped");
        add("lambda", u"{'data': [{'id': 'a', 'networkPath': []}, {'id': 'a', 'name': 'n', 'status': '%1'}]}"_s,
            "active", "booting unhealthy terminated terminating preempted");
        add("crusoe", u"[{'id': 'a', 'pod_id': 'p', 'state': 'STATE_%1'}]"_s, "RUNNING", "STOPPED SHUTOFF UNSPECIFIED");
        add("nmx", u"[{'Hostname': 'a', 'DomainUUID': 'd', 'Health': '%1'}]"_s, "HEALTHY DEGRADED",
            "UNHEALTHY UNKNOWN");
    }
    void onlyAWorkingStateIsFree()
    {
        QFETCH(const QString, connector);
        QFETCH(const QString, reply);
        QFETCH(const QString, working);
        QFETCH(const QString, unusable);
        for (const QString& state : working.split(u' ')) {
            QVERIFY2(listed(connector, reply.arg(state)).scenario.reports.empty(), qPrintable(state));
        }
        for (const QString& state : unusable.split(u' ')) {
            const std::vector<NodeReport> reports = listed(connector, reply.arg(state)).scenario.reports;
            QVERIFY2(reports.size() == 1 && reports.front().isDown, qPrintable(state));
            QVERIFY(state.front().isDigit() || reports.front().reason == state.toLower());
        }
    }

    void nebiusLeavesOutAStateThatItDoesNotKnow()
    {
        const QString reply =
            u"[{'metadata': {'id': 'computeinstance-a'}}, {'metadata': {'id': 'computeinstance-b'}%1}]"_s;
        QVERIFY(listed(u"nebius"_s, reply.arg(QString())).scenario.reports.empty());
        QCOMPARE(listed(u"nebius"_s, reply.arg(u", 'status': {'state': 'RUNNING'}"_s)).scenario.reports.at(0).nodes,
                 NodeList{NodeId(0)});
    }

    void aHostInRepairIsNoSpareCapacity()
    {
        const QString reply = u"[{'id': 'ocid1.a', 'instanceId': 'i'}, {'id': 'ocid1.b', 'lifecycleState': '%1'}]"_s;
        QCOMPARE(codesOf(tryImport(json(reply.arg(u"AVAILABLE"_s))).findings), QStringList{u"idle-hosts"_s});
        QCOMPARE(codesOf(tryImport(json(reply.arg(u"REPAIR"_s))).findings), QStringList());
    }

    void aTerminatedInstanceLeavesItsNameToAStoppedOne()
    {
        const QString instance = u"{'id': 'ocid1.instance.%1', 'displayName': 'gpu', 'lifecycleState': '%1'}"_s;
        const Fragment fragment =
            listed(u"oci"_s, u"[{'id': 'ocid1.h', 'instanceId': 'ocid1.instance.STOPPED'}, %1, %2]"_s.arg(
                                 instance.arg(u"TERMINATED"_s), instance.arg(u"STOPPED"_s)));
        QCOMPARE(fragment.topology.nodes[NodeId(0)].name, u"gpu"_s);
    }

    void aPlaceholderIsNoDomainSwitchOrRack()
    {
        const QStringList replies{
            u"{'Instances': [{'InstanceId': 'i', 'NetworkNodes': ['%1'], 'CapacityBlockId': '%1'}]}"_s,
            u"[{'name': 'a', 'machineType': 'a4x-highgpu-4g', 'resourceStatus': {'physicalHostTopology': {'subblock': '%1'}}}]"_s,
            u"{'id': 'ocid1.h', 'instanceId': 'i', 'localBlockId': '%1', 'gpuMemoryFabricId': '%1', 'additionalData': {'locationDetails': {'rack': '%1'}}}"_s,
            u"a: {'customerLocalBlock': '%1', 'customerNetworkBlock': '%1', 'customerGpuMemoryFabric': '%1'}\n"_s,
            u"{'data': [{'id': 'a', 'networkPath': [{'id': '%1'}], 'nvlink': {'domain_id': '%1', 'clique_id': 0}}]}"_s,
            u"[{'id': 'a', 'pod_id': '%1', 'nvlink_domain_id': '%1'}]"_s,
            u"[{'Hostname': 'a', 'DomainUUID': '%1', 'LocationInfo': {'ChassisSerialNumber': '%1'}}]"_s,
            u"{'instances': [{'id': 'a', 'network_layers': ['%1'], 'labels': {'accelerator.topograph.run/domain': '%1'}}]}"_s};
        const auto placesWith = [](const QString& reply, const QString& id) {
            const Topology topology = imported(json(reply.arg(id))).topology;
            return topology.domains.size() + topology.logicalSwitches.size() + topology.racks.size();
        };
        for (const QString& reply : replies) {
            for (const QString& id :
                 u"None null (null) <nil> N/A unknown no-imds-data 00000000-0000-0000-0000-000000000000"_s.split(
                     u' ')) {
                QVERIFY2(placesWith(reply, id) == 0, qPrintable(reply.arg(id)));
            }
            QVERIFY2(placesWith(reply, u"0"_s) > 0, qPrintable(reply));
        }
    }

    void ociMetadataFallsBackOnTheRack()
    {
        const Topology topology =
            imported(json(u"a: {'rackId': 'r1', 'rdmaTopologyData': {'customerLocalBlock': 'None'}}\n"_s)).topology;
        QCOMPARE(topology.logicalSwitches[LogicalSwitchId(0)].name, u"r1"_s);
    }

    void knowsTheGpusOfEachShape()
    {
        const QString known =
            u"p3.16xlarge=8 p3dn.24xlarge=8 p4de.24xlarge=8 p5.4xlarge=1 p5en.48xlarge=8 p6-b300.48xlarge=8 p6e-gb200.36xlarge=4 "
            u"g4dn.metal=8 g5.12xlarge=4 g6e.16xlarge=1 g7e.12xlarge=2 g7e.48xlarge=8 a2-megagpu-16g=16 a2-ultragpu-1g=1 "
            u"a3-edgegpu-8g-nolssd=8 a4x-maxgpu-4g-metal=4 g2-standard-24=2 g4-standard-384=8 BM.GPU4.8=8 BM.GPU2.2=2 VM.GPU3.1=1 "
            u"BM.GPU.B4.8=8 BM.GPU.GB200-v3.4=4 VM.GPU.A100.80G.1=1 BM.GPU.MI355X-v1.8=8 h100-80gb-sxm-ib.8x=8 a100.2x=2 a40.1x=1 "
            u"l40s-48gb.10x=10 mi300x-192gb-ib.8x=8 gb200-186gb-nvl-ib.4x=4 8gpu-128vcpu-1600gb=8 gpu_1x_gh200=1"_s;
        for (const QString& each : known.split(u' ')) {
            QVERIFY2(cloud::gpusOfShape(each.section(u'=', 0, 0)) == each.section(u'=', 1).toInt(), qPrintable(each));
        }
        for (
            const QString& shape :
            u"p9.48xlarge p5.24xlarge g6f.xlarge g4-standard-6 trn2.48xlarge n1-standard-8 BM.Standard.E5.192 c1a.8x s1a.20x 4vcpu-16gb"_s
                .split(u' ')) {
            QVERIFY2(!cloud::gpusOfShape(shape), qPrintable(shape));
        }
    }

    void takesTheCountThatAServiceGives()
    {
        const QString gcp =
            u"{'kind': 'compute#instance', 'name': 'a', 'machineType': 'n1-standard-8', 'guestAccelerators': [{'acceleratorType': 'zones/z/%1', 'acceleratorCount': 2}]}"_s;
        for (
            const Fragment& fragment :
            {listed(u"gcp"_s, gcp.arg(u"nvidia-tesla-t4"_s)),
             listed(
                 u"oci"_s,
                 u"[{'id': 'ocid1.h', 'instanceId': 'ocid1.instance.i'}, {'id': 'ocid1.instance.i', 'shape': 'new', 'shapeConfig': {'gpus': 2}}]"_s),
             listed(
                 u"lambda"_s,
                 u"{'data': [{'id': 'a', 'networkPath': []}, {'id': 'a', 'name': 'n', 'instance_type': {'name': 'new', 'specs': {'gpus': 2}}}]}"_s)}) {
            QVERIFY(fragment.topology.gpuCount() == 2);
        }
        QVERIFY(!listed(u"gcp"_s, gcp.arg(u"ct5p"_s)).topology.gpuCount());
    }

    void aWorkstationIsNotMissingFromTheTopology()
    {
        const QString reply =
            u"{'Instances': [{'InstanceId': 'i', 'InstanceType': 'p5.48xlarge'}], 'Reservations': [{'Instances': [{'InstanceId': 'j', 'InstanceType': '%1'}]}]}"_s;
        QCOMPARE(codesOf(tryImport(json(reply.arg(u"g5.12xlarge"_s))).findings), QStringList());
        QCOMPARE(codesOf(tryImport(json(reply.arg(u"p4d.24xlarge"_s))).findings), QStringList{u"no-topology-record"_s});
    }

    void aGpuIsInItsDomainOnlyIfTheFabricWorks_data()
    {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("fault"); // empty if the other GPU is in the domain too
        const QString section =
            u"GPU 00000008:01:00.0;    Performance State : P0;    Fabric;        State : %1;        Status : %2;        CliqueId : 7;        ClusterUUID : @;        Health;            %3;    Processes : None"_s;
        const QString good = section.arg(u"Completed"_s, u"Success"_s, u"Summary : Healthy"_s);
        const auto add = [](const QString& first, const QString& other, const QString& fault) {
            QTest::newRow(qPrintable(other.right(110))) << first << other << fault;
        };
        for (const QString& status : u"Insufficient Resources,Timeout,Not Supported,N/A"_s.split(u',')) {
            add(good, section.arg(u"Completed"_s, status, u"Summary : N/A"_s), u"Status: "_s + status);
        }
        add(good, section.arg(u"In Progress"_s, u"N/A"_s, u"Summary : N/A"_s), u"State: In Progress"_s);
        for (
            const QString& health :
            u"Summary: Unhealthy,Route Unhealthy: True,Route Recovery in progress: True,Access Timeout Recovery: True,Incorrect Configuration: No Partition,Partition Assigned: False"_s
                .split(u',')) {
            add(good, section.arg(u"Completed"_s, u"Success"_s, health), health);
        }
        for (
            const QString& health :
            u"Summary: Limited Capacity;Bandwidth: Degraded,Route Unhealthy: False;Incorrect Configuration: None,Summary: Healthy;Access Timeout Recovery: True,Summary: Not Supported;Partition Assigned: N/A"_s
                .split(u',')) {
            add(good, section.arg(u"Completed"_s, u"Success"_s, health), {});
        }
        const QString filtered = u"Status : %1;CliqueId : 7;ClusterUUID : @;--"_s;
        add(filtered.arg(u"Success"_s), filtered.arg(u"Timeout"_s), u"Status: Timeout"_s);
        add(good, u"Licence;    Status : Expired;    Name : x;"_s + good, {});
        add(good, u"Unable to determine the device handle for GPU1: 0009:01:00.0: Unknown Error"_s, u"GPU is lost"_s);
        add(u"@, 7"_s, u"[GPU requires reset], [GPU requires reset]"_s, u"requires reset"_s);
        add(u"Completed, Success, @, 7"_s, u"Completed, Insufficient Resources, @, 7"_s, u"Insufficient"_s);
        add(u"7, @, Completed, Success"_s, u"7, @, Completed, Not Supported"_s, u"Not Supported"_s);
        add(u"@, 7"_s, u"@, 7, [Insufficient Permissions]"_s, {});
        add(u"@, 7, Completed"_s, u"@, 7, Not Started"_s, u"Not Started"_s);
        add(u"00000008:01:00.0, @, 7"_s, u"00000009:01:00.0, @, 7"_s, {});
        const QString headed =
            u"fabric.status, fabric.clusterUuid, index, fabric.cliqueId, fabric.health.route_unhealthy;Success, @, 0, 7, False"_s;
        add(headed, u"Not Supported, @, 1, 7, False"_s, u"Status: Not Supported"_s);
        add(headed, u"Success, @, 1, 7, True"_s, u"Route Unhealthy: True"_s);
        add(headed, u"Success, @, 1, 7, [N/A]"_s, {});
    }
    void aGpuIsInItsDomainOnlyIfTheFabricWorks()
    {
        QFETCH(const QString, good);
        QFETCH(const QString, other);
        QFETCH(const QString, fault);
        const Result<Fragment> result = tryImport(saidBy(u"a"_s, good) + saidBy(u"b"_s, good + u';' + other));
        const Topology topology = required(result.value, textOf(result.findings)).topology;
        QCOMPARE(topology.domains.size(), 1);
        QCOMPARE(topology.domains[topology.nodes[NodeId(0)].domain].name.toUtf8(), withClusterUuid(u"@.7"_s));
        QCOMPARE(static_cast<bool>(topology.nodes[NodeId(1)].domain), fault.isEmpty());
        QCOMPARE(codesOf(result.findings), fault.isEmpty() ? QStringList() : QStringList{u"nvlink-fault"_s});
        VERIFY_CONTAINS(textOf(result.findings), fault);
    }

    void aMachineWithoutAFabricHasNoFault()
    {
        const Result<Fragment> result =
            tryImport(saidBy(u"a"_s, u"Fabric;State : N/A;Status : N/A;CliqueId : N/A;ClusterUUID : N/A"_s));
        QVERIFY(required(result.value).topology.domains.empty());
        QCOMPARE(textOf(result.findings), QString());
    }
};

const bool cloudStatesRegistered = registerTest<CloudStatesTest>();

} // namespace rackwright::test

#include "cloudstates_test.moc"
