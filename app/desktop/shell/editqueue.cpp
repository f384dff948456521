#include "app/desktop/shell/editqueue.h"

#include "core/base/tr.h"

namespace rackwright {

EditQueue::EditQueue(Document& document, QObject* parent)
    : QObject(parent)
    , m_document(document)
{
    connect(&document, &Document::replaced, this, [this] {
        ++m_opened;
        if (isBusy()) {
            m_steps.erase(std::remove_if(m_steps.begin() + 1, m_steps.end(), std::not_fn(&Step::isSave)),
                          m_steps.end());
            cancel();
        }
    });
}

bool EditQueue::hasPendingEdits() const
{
    return std::ranges::any_of(m_steps, &Step::isEdit);
}

void EditQueue::enqueue(Step step)
{
    m_steps.push_back(std::move(step));
    if (m_steps.size() == 1) {
        std::function(m_steps.front().start)();
    }
}

void EditQueue::finishStep()
{
    m_steps.pop_front();
    if (m_steps.empty()) {
        Q_EMIT ended();
    } else {
        std::function(m_steps.front().start)();
    }
}

void EditQueue::submit(const QString& description, Kind kind, Change change, std::function<void()> then)
{
    enqueue({[=, this, scenario = m_document.project().open(), change = std::move(change), then = std::move(then)] {
                 startChange(description, kind, scenario, change, then);
             },
             kind == Kind::Edit});
}

void EditQueue::edit(const QString& description, const std::function<void(Project&)>& change,
                     std::function<void()> then)
{
    submit(
        description, Kind::Edit,
        [change](Project project, const std::stop_token&, const Progress&) {
            change(project);
            return Result<Project>{std::move(project)};
        },
        std::move(then));
}

void EditQueue::startChange(const QString& description, Kind kind, ScenarioId scenario, const Change& change,
                            const std::function<void()>& then)
{
    if (!m_document.project().has(scenario)) { // it was deleted meanwhile
        finishStep();
        return;
    }
    Q_EMIT started(description + u'…');
    const ScenarioId shown = m_document.project().open();
    m_task.start(
        [this, change, scenario, shown, base = m_document.project()](const std::stop_token& stop) {
            Project project = base;
            project.setOpen(scenario);
            Result<Project> changed = change(std::move(project), stop, [this, stop](double share) {
                if (!stop.stop_requested()) {
                    Q_EMIT progressed(share);
                }
            });
            if (changed.value && !stop.stop_requested()) {
                // The user stays where they have gone since, unless the edit itself opens another scenario.
                if (changed.value->open() == scenario && changed.value->has(shown)) {
                    changed.value->setOpen(shown);
                }
                std::ignore = changed.value->checks();
            }
            return changed;
        },
        [=, this, revision = m_document.revision()](Result<Project> changed) {
            if (changed.value && (m_document.revision() != revision || m_document.project().open() != shown)) {
                startChange(description, kind, scenario, change, then); // what the user did meanwhile must not be lost
                return;
            }
            if (changed.value && kind == Kind::News) {
                m_document.update(std::move(*changed.value));
            } else if (changed.value) {
                m_document.edit(description, std::move(*changed.value));
            }
            finishStep();
            if (!changed.value) {
                Q_EMIT failed(changed.findings);
            } else if (then) {
                then();
            }
        });
}

void EditQueue::switchTo(ScenarioId id)
{
    if (m_document.project().isReady(id)) {
        m_document.switchTo(id);
        return;
    }
    enqueue({[this, id] {
        Q_EMIT started(Tr::tr("Opening the scenario…"));
        m_task.start([id, project = m_document.project()](
                         const std::stop_token&) { return project.has(id) && project.checks(id).empty(); },
                     [this, id](bool) {
                         m_document.switchTo(id);
                         finishStep();
                     });
    }});
}

void EditQueue::save(const QString& path, std::function<void(const Result<SavedProject>&)> then)
{
    const auto start = [this, path, then = std::move(then), asked = m_document.path()] {
        Q_EMIT started(Tr::tr("Saving…"));
        // A save just before this one may have had to take another name.
        const QString target = path == asked ? m_document.path() : path;
        m_task.start(
            [target, project = m_document.project(), known = m_document.file()](const std::stop_token&) {
                return saveProject(project, target, known);
            },
            [this, then, opened = m_opened, revision = m_document.revision()](const Result<SavedProject>& saved) {
                if (saved.value && opened == m_opened) {
                    m_document.noteSaved(saved.value->file, revision);
                }
                finishStep();
                then(saved);
            });
    };
    enqueue({.start = start, .isSave = true});
}

void EditQueue::afterEdits(std::function<void()> act)
{
    if (!hasPendingEdits()) {
        act();
        return;
    }
    enqueue({[this, act = std::move(act)] {
                 act();
                 finishStep();
             },
             true});
}

void EditQueue::cancel()
{
    if (isBusy() && !m_steps.front().isSave) {
        m_task.cancel();
        finishStep();
    }
}

} // namespace rackwright
