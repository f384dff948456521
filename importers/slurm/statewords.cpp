#include "importers/slurm/statewords.h"

#include "core/base/tr.h"

#include <QMap>
#include <QStringList>

#include <algorithm>

namespace rackwright {
namespace {

template <typename Meaning>
using Vocabulary = QMap<QString, Meaning>;

template <typename Meaning>
Vocabulary<Meaning> vocabularyOf(std::initializer_list<std::pair<Meaning, QString>> groups)
{
    Vocabulary<Meaning> vocabulary;
    for (const auto& [meaning, words] : groups) {
        for (const QString& word : words.split(u' ')) {
            vocabulary.insert(word, meaning);
        }
    }
    return vocabulary;
}

/// The meanings of the word or, as a narrow column may have cut it, of those that start with it.
template <typename Meaning>
std::vector<Meaning> meaningsOf(const Vocabulary<Meaning>& vocabulary, const QString& word)
{
    constexpr qsizetype shortestStump = 4;
    auto entry = vocabulary.lowerBound(word);
    if (entry != vocabulary.end() && entry.key() == word) {
        return {*entry};
    }
    std::vector<Meaning> meanings;
    for (; word.size() >= shortestStump && entry != vocabulary.end() && entry.key().startsWith(word); ++entry) {
        meanings.push_back(*entry);
    }
    return meanings;
}

/// A node that is powered down, or planned for a later job, can still be given to one. One that is about to power down
/// cannot.
const Vocabulary<Availability>& nodeWords()
{
    static const auto words = vocabularyOf<Availability>(
        {{{},
          u"idle planned plnd cloud dynamic dynamic_norm dynamic_future external ext power power_save powered_down "
          "powered_dn power_up powering_up pow_up resume resm undrain cancel_reboot canc_r reboot_canceled"_s},
         {{.isBusy = true}, u"alloc allocated mix mixed comp completing block blocked resv reserved npc perfctrs"_s},
         {{.isBusy = true, .isDown = true}, u"drng draining failg failing"_s},
         {{.isDown = true},
          u"down drain drained fail futr future inval invalid invalid_reg maint maintenance unk unknown error "
          "not_responding no_respond power_down pow_dn power_drain powering_down powring_dn boot reboot reboot_issued "
          "reboot_requested"_s}});
    return words;
}

/// A job that stages its data out has given its nodes back.
const Vocabulary<JobPhase>& jobWords()
{
    static const auto words = vocabularyOf<JobPhase>(
        {{JobPhase::Holding,
          u"R RUNNING CF CONFIGURING CG COMPLETING ST STOPPED SI SIGNALING RS RESIZING POWER_UP_NODE"_s},
         {JobPhase::Suspended, u"S SUSPENDED"_s},
         {JobPhase::Waiting,
          u"PD PENDING RQ REQUEUED RF REQUEUE_FED RH REQUEUE_HOLD RD RESV_DEL_HOLD SE SPECIAL_EXIT EXPEDITING"_s},
         {JobPhase::Ended,
          u"CD COMPLETED CA CANCELLED F FAILED TO TIMEOUT NF NODE_FAIL PR PREEMPTED BF BOOT_FAIL DL DEADLINE OOM "
          "OUT_OF_MEMORY RV REVOKED SO STAGE_OUT LAUNCH_FAILED RECONFIG_FAIL"_s}});
    return words;
}

} // namespace

std::optional<Availability> availabilityOf(const QString& state)
{
    constexpr QStringView harmlessSuffixes = u"~#-";
    constexpr QStringView barringSuffixes = u"*!%$@^";
    Availability result;
    int known = 0;
    const QStringList words = state.toLower().split(u'+', Qt::SkipEmptyParts);
    for (QString word : words) {
        while (!word.isEmpty() && (harmlessSuffixes.contains(word.back()) || barringSuffixes.contains(word.back()))) {
            result.isDown = result.isDown || barringSuffixes.contains(word.back());
            word.chop(1);
        }
        // A stump keeps a node from jobs if all that it can stand for do. It frees none, as it has lost any suffix.
        const std::vector<Availability> meanings = meaningsOf(nodeWords(), word);
        const bool isBusy = std::ranges::all_of(meanings, &Availability::isBusy);
        const bool isDown = std::ranges::all_of(meanings, &Availability::isDown);
        if (!meanings.empty() && (isBusy || isDown || nodeWords().contains(word))) {
            result = {result.isBusy || isBusy, result.isDown || isDown};
            ++known;
        }
    }
    return known > 0 && (known == words.size() || result != Availability()) ? std::optional(result) : std::nullopt;
}

bool isNodeState(const QString& text)
{
    const auto* const end = std::ranges::find_if(text, [](QChar each) { return !each.isLetter() && each != u'_'; });
    return nodeWords().contains(text.first(end - text.begin()).toLower()) && availabilityOf(text);
}

std::optional<JobPhase> jobPhaseOf(const QString& state)
{
    std::optional<JobPhase> phase;
    for (const QString& word : state.split(u'+')) {
        for (const JobPhase meaning : meaningsOf(jobWords(), word)) {
            phase = std::max(phase.value_or(meaning), meaning);
        }
    }
    return phase;
}

} // namespace rackwright
