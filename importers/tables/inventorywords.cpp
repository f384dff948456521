#include "importers/tables/inventorywords.h"

#include "core/base/tr.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// "Core compute" and "HGX NVSwitch server" are hosts, but "Compute leaf" and "Console server" are not.
bool isHostRole(QString role)
{
    static const QRegularExpression aside(uR"(\(.*\)|\b(with|for)\b.*)"_s);
    static const QRegularExpression noun(uR"((server|node|host|blade|knoten|serveur|servidor)s?\W*$)"_s);
    static const QRegularExpression appliance(uR"(console|terminal|serial|kvm.?(over|switch))"_s);
    static const QRegularExpression hint(
        uR"(server|node|host|compute|[cg]pu|worker|[dhm]gx|hypervisor|\b(hpc|login|head|storage|training|inference|ufm|slurm|k8s|kubernetes|bare.?metal|g?[abh][1-3]00)\b)"_s);
    static const QRegularExpression device(
        uR"(switch|leaf|spine|router|\btor\b|pdu|\bups\b|\bpsu\b|power.?(shelf|supply)|\bcdu\b|patch|panel|firewall|cable|jbo[df]|array|enclosure|expansion|rack.?(manager|controller))"_s);
    role.remove(aside);
    return !role.contains(appliance) && (role.contains(noun) || (role.contains(hint) && !role.contains(device)));
}

bool isServerModel(const QString& model)
{
    static const QRegularExpression family(
        uR"(poweredge|proliant|thinksystem|thinkagile|vxrail|nutanix|primergy|superserver|\b(sys|as|ars|ucsc) ?-)"_s);
    return model.contains(family) || isHostRole(model);
}

/// In a name, only the plainest words count.
std::optional<FittingKind> equipmentIn(const QString& text, bool isName)
{
    static const QRegularExpression nvlink(uR"(nvswitch|nvlink.?switch|switch.?tray)"_s);
    static const QRegularExpression switchName(u"switch|leaf|spine"_s);
    static const QRegularExpression switchRole(uR"(switch|leaf|spine|router|\btor\b|\bcore\b)"_s);
    static const QRegularExpression power(uR"(pdu|\bpower\b|\bups\b|\bpsu\b|bus.?(plug|bar|way))"_s);
    static const QRegularExpression otherName(
        uR"(patch.?panel|\b(panel|blanking|shelf|cdu|camera)\b|cable.?manag|console.?server)"_s);
    static const QRegularExpression otherRole(
        uR"(patch|panel|\bcdu\b|cool(?!ed)|console|terminal|kvm|blank|cable|cabling|firewall|shelf|chassis|enclosure|jbo[df]|array|tape|fib(er|re)|copper|cassette)"
        uR"(|camera|sensor|phone|printer|laptop|desktop|tablet|access.?point|wireless|\bwap\b|balancer|modem|meter\b|chiller|\bcra[ch]\b|manifold|drawer)"_s);
    if (text.contains(nvlink)) {
        return FittingKind::NvlinkSwitch;
    }
    if (text.contains(isName ? switchName : switchRole)) {
        return FittingKind::NetworkSwitch;
    }
    if (text.contains(power)) {
        return FittingKind::PowerShelf;
    }
    return text.contains(isName ? otherName : otherRole) ? std::optional(FittingKind::Other) : std::nullopt;
}

} // namespace

DeviceKind classify(const DeviceWords& words)
{
    const QString role = words.role.toLower().replace(u'_', u' ');
    const QString model = words.model.toLower();
    if (isHostRole(role)) {
        return {DeviceClass::Host};
    }
    std::optional<FittingKind> fitting = equipmentIn(role, false);
    if (!fitting && isServerModel(model)) {
        return {DeviceClass::Host};
    }
    fitting = fitting ? fitting : equipmentIn(model, false);
    fitting = fitting || !role.isEmpty() ? fitting : equipmentIn(words.name.toLower(), true);
    if (fitting) {
        return {DeviceClass::Equipment, *fitting};
    }
    return {role.isEmpty() ? DeviceClass::Unstated : DeviceClass::UnknownRole};
}

bool isNamePlaceholder(const QString& name)
{
    // NetBox also shows a device without a name as {123}, or by its model and id.
    static const QRegularExpression form(
        uR"(^([(<\[]?(unnamed( device)?|no ?name|unknown|none|null|tb[acd]|empty|vacant|reserved|\?+)[)>\]]?|\{\d+\}|\S+ .+ \(\d+\))$)"_s,
        QRegularExpression::CaseInsensitiveOption);
    return name.contains(form);
}

bool isOutOfService(const QString& status)
{
    static const QRegularExpression words(
        uR"(^(off|down\b|inactive|planned|staged|staging|(on )?order|inventory|(in )?stock|spare|fail|fault|broken|dead|defe[ck]t|error|decom|retired|disposed|removed|returned|missing|rma)"
        uR"(|(in |under )?(repair|maint)|out of|not |stopped|shut|powered.?(off|down)|disabled|unavailable|unreachable|drain|quarantine|provisioning|pending))"_s,
        QRegularExpression::CaseInsensitiveOption);
    return status.contains(words);
}

bool isSpreadsheetError(const QString& text)
{
    static const QRegularExpression form(uR"(^(#(N/A|NV|[A-Z/0_]+[!?])|Err:\d{3})$)"_s);
    return text.contains(form);
}

} // namespace rackwright
