#pragma once

#include "broker/core/ids.h"
#include "broker/core/time.h"

#include <QByteArray>

#include <concepts>
#include <optional>
#include <string_view>

namespace lab {

/// Builds a CSV file row by row.
class Csv {
public:
    template <typename... Cells>
    void row(const Cells&... cells) {
        ((bytes_ += cell(cells) + ','), ...);
        bytes_.chop(1);
        bytes_ += "\r\n";
    }

    const QByteArray& bytes() const { return bytes_; }

private:
    static QByteArray cell(std::integral auto number) { return QByteArray::number(number); }
    static QByteArray cell(Instant time) { return cell((time - kStart).count()); }
    static QByteArray cell(BrokerId broker) { return cell(broker.value); }

    template <typename Value>
    static QByteArray cell(const std::optional<Value>& value) {
        return value ? cell(*value) : QByteArray();
    }

    /// Separates the ids with spaces, as a spreadsheet might read "0,1" as a number.
    static QByteArray cell(const Brokers& brokers) {
        QByteArray list;
        for (const BrokerId broker : brokers) {
            list += cell(broker) + ' ';
        }
        return list.trimmed();
    }

    static QByteArray cell(std::string_view view) {
        QByteArray text = QByteArrayView(view).toByteArray();
        // A spreadsheet would run a cell that starts like a formula.
        if (view.find_first_of("=+-@\t\r") == 0) {
            text.prepend('\'');
        }
        const bool needsQuotes = view.find_first_of(",;\"\r\n") != std::string_view::npos;
        return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
    }

    /// Without the byte order mark, Excel garbles Chinese names.
    QByteArray bytes_ = "\xEF\xBB\xBF";
};

} // namespace lab
