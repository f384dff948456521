// The thread sanitizer cannot see the locks inside a Qt that was built without it, and would report everything that a
// pool or a queued call hands to another thread. These stand in for those functions, and tell it of the order.

#include <QtGlobal>

#if defined(__SANITIZE_THREAD__) && QT_VERSION < QT_VERSION_CHECK(6, 5, 0)

#include <QCoreApplication>
#include <QThreadPool>

#include <dlfcn.h>
#include <sanitizer/tsan_interface.h>

namespace {

char queuedCalls = 0;
char endedTasks = 0;

class HandedTask : public QRunnable {
public:
    explicit HandedTask(std::function<void()> work)
        : m_work(std::move(work))
    {
    }

    void run() override
    {
        __tsan_acquire(this);
        std::exchange(m_work, {})();
        __tsan_release(&endedTasks);
    }

private:
    std::function<void()> m_work;
};

class QueuedCallFilter : public QObject {
    bool eventFilter(QObject* /*receiver*/, QEvent* event) override
    {
        if (event->type() == QEvent::MetaCall) {
            __tsan_acquire(&queuedCalls);
        }
        return false;
    }
};

void watchQueuedCalls()
{
    static QueuedCallFilter filter;
    QCoreApplication::instance()->installEventFilter(&filter);
}

template <typename Function>
Function* qtsOwn(const char* symbol)
{
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, symbol));
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(watchQueuedCalls)

void QThreadPool::start(std::function<void()> work, int priority)
{
    auto* task = new HandedTask(std::move(work));
    __tsan_release(task);
    start(task, priority);
}

bool QThreadPool::waitForDone(int milliseconds)
{
    const bool isDone = qtsOwn<bool(QThreadPool*, int)>("_ZN11QThreadPool11waitForDoneEi")(this, milliseconds);
    __tsan_acquire(&endedTasks);
    return isDone;
}

bool QMetaObject::invokeMethodImpl(QObject* object, QtPrivate::QSlotObjectBase* slot, Qt::ConnectionType type,
                                   void* result)
{
    __tsan_release(&queuedCalls);
    return qtsOwn<bool(QObject*, QtPrivate::QSlotObjectBase*, Qt::ConnectionType, void*)>(
        "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv")(
        object, slot, type, result);
}

#endif
