#pragma once

#include <QString>

#include <vector>

namespace rackwright {

/// A sentence that is not worded yet: its English pattern and its arguments. Whoever shows it translates it.
class Message {
public:
    Message() = default;
    /// Text that stays as it is, such as a name.
    Message(QString text)
        : m_text(std::move(text))
    {
    }
    Message(QStringView text)
        : m_text(text.toString())
    {
    }
    /// `count` chooses the plural form; -1 for none.
    Message(QString pattern, int count, std::vector<Message> arguments = {});

    /// Adds what stands for %1, %2 and so on.
    template <typename... Parts>
    [[nodiscard]] Message arg(const Parts&... parts) const
    {
        Message filled = *this;
        filled.m_isPattern = true;
        (filled.m_arguments.push_back(argument(parts)), ...);
        return filled;
    }

    /// In the language of the moment.
    [[nodiscard]] QString toString() const;

    [[nodiscard]] bool isPattern() const { return m_isPattern; }
    /// The pattern, or the text that stays as it is.
    [[nodiscard]] const QString& source() const { return m_text; }
    [[nodiscard]] int count() const { return m_count; }
    [[nodiscard]] const std::vector<Message>& arguments() const { return m_arguments; }

private:
    static Message argument(const Message& part) { return part; }
    static Message argument(qint64 number) { return QString::number(number); }

    QString m_text;
    bool m_isPattern = false;
    int m_count = -1;
    std::vector<Message> m_arguments;
};

} // namespace rackwright
