#include "model/io/files/text_encoding.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "model/io/files/files.h"

namespace kinetake {
namespace {

constexpr const char* westernCodePage = "WINDOWS-1252";

struct Recoded {
    std::string text;  ///< Up to the first fault.
    bool whole = false;
};

Recoded recode(std::string_view bytes, const std::string& from, const char* to) {
    Recoded result;
    iconv_t converter = iconv_open(to, from.c_str());
    if (converter == reinterpret_cast<iconv_t>(-1)) return result;
    char* in = const_cast<char*>(bytes.data());
    std::size_t inLeft = bytes.size();
    std::string chunk(1 << 16, '\0');
    for (bool going = true; going && inLeft > 0;) {
        char* out = chunk.data();
        std::size_t outLeft = chunk.size();
        going =
            iconv(converter, &in, &inLeft, &out, &outLeft) != static_cast<std::size_t>(-1) || errno == E2BIG;
        result.text.append(chunk.data(), out);
        // Windows reads the five bytes that its code page leaves out as control characters; iconv refuses
        // them.
        if (!going && from == westernCodePage) {
            result.text += {'\xC2', *in++};
            --inLeft;
            going = true;
        }
    }
    iconv_close(converter);
    result.whole = inLeft == 0;
    return result;
}

bool isBeyondAscii(char c) {
    return (c & 0x80) != 0;
}

bool isUtf8(std::string_view bytes) {
    const auto beyondAscii = std::ranges::find_if(bytes, isBeyondAscii);
    return beyondAscii == bytes.end() || recode({beyondAscii, bytes.end()}, "UTF-8", "UTF-16LE").whole;
}

void unifyLineEnds(std::string& text) {
    std::size_t out = text.find('\r');
    if (out == std::string::npos) return;
    for (std::size_t in = out; in < text.size(); ++in) {
        if (text[in] == '\r' && text[in + 1] == '\n') continue;
        text[out++] = text[in] == '\r' ? '\n' : text[in];
    }
    text.resize(out);
}

// The libraries that guess an encoding need sentences, and take the few short names of a mesh for Greek. So a
// text is Western unless some of it could be no Western word, and only then are other code pages tried.

bool isAsciiAlphanumeric(char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z');
}

bool isWesternCapital(unsigned char c) {
    return (c >= 0xC0 && c <= 0xDE && c != 0xD7) || c == 0x8A || c == 0x8C || c == 0x8E || c == 0x9F;
}

bool isWesternLetter(unsigned char c) {
    return isWesternCapital(c) || (c >= 0xDF && c != 0xF7) || c == 0x9A || c == 0x9C || c == 0x9E;
}

/// Whether these bytes, all beyond ASCII, could stand together in Windows-1252.
bool isWesternRun(std::string_view run, bool touchesWord) {
    constexpr std::string_view unused =
        "\x81\x83\x8D\x8F\x90\x9D";  // And the florin, which leads all katakana.
    constexpr std::string_view quotes = "\x82\x84\x8B\x91\x92\x93\x94\x9B\xA1\xAB\xBB\xBF";
    constexpr std::string_view gaps = "\x85\x92\x96\x97\xA0";  // An ellipsis, an apostrophe, dashes, a space.
    if (run.find_first_of(unused) != std::string_view::npos) return false;
    if (const std::size_t gap = run.find_first_of(gaps); gap != std::string_view::npos) {
        return isWesternRun(run.substr(0, gap), touchesWord) &&
               isWesternRun(run.substr(gap + 1), touchesWord);
    }
    run.remove_prefix(std::min(run.find_first_not_of(quotes), run.size()));
    run = run.substr(0, run.find_last_not_of(quotes) + 1);
    if (run.size() < 2 || run.find_first_not_of(run[0]) == std::string_view::npos) return true;
    // Such as the end of "Café®", or "°²".
    if (run.size() == 2 && (touchesWord || std::ranges::none_of(run, isWesternLetter))) return true;
    const auto capital = [](char c) { return isWesternCapital(c) || c == '\xDF'; };  // ß has no capital.
    return std::ranges::all_of(run, isWesternLetter) &&
           (std::ranges::all_of(run, capital) || std::ranges::none_of(run.substr(1), isWesternCapital));
}

bool isWesternText(std::string_view text) {
    constexpr std::ptrdiff_t longestRun = 64;
    for (const auto* end = text.begin(); end != text.end();) {
        const auto* begin = std::find_if(end, text.end(), isBeyondAscii);
        end = std::find_if_not(begin, text.end(), isBeyondAscii);
        const bool touchesWord = (begin != text.begin() && isAsciiAlphanumeric(begin[-1])) ||
                                 (end != text.end() && isAsciiAlphanumeric(*end));
        if (!isWesternRun({begin, std::min(end - begin, longestRun) + begin}, touchesWord)) return false;
    }
    return true;
}

/// A code page of two bytes to a character. None of these uses a digit or a separator as the second.
struct EasternCodePage {
    const char* name;
    /// Its punctuation, its kana and the few thousand characters that make up nearly all writing.
    bool (*isCommon)(unsigned first, unsigned second);

    double commonFraction(std::string_view text) const {
        double characters = 0, common = 0;
        for (std::size_t k = 0; k + 1 < text.size(); ++k) {
            if (!isBeyondAscii(text[k])) continue;
            ++characters;
            common += isCommon(static_cast<unsigned char>(text[k]), static_cast<unsigned char>(text[k + 1]));
            ++k;
        }
        return common / std::max(characters, 1.0);
    }
};

/// Of two that fit equally, the earlier is taken.
constexpr std::array<EasternCodePage, 3> easternCodePages{{
    {"GBK",
     [](unsigned first, unsigned second) {
         return second >= 0xA1 && (first == 0xA1 || first == 0xA3 || (first >= 0xB0 && first <= 0xD7));
     }},
    // Shift-JIS as Windows writes it, in which a backslash stays one.
    {"Windows-31J", [](unsigned first, unsigned) { return first >= 0x81 && first <= 0x98; }},
    {"Big5", [](unsigned first, unsigned) { return first == 0xA1 || (first >= 0xA4 && first <= 0xC6); }},
}};

std::vector<std::string> likelyCodePages(std::string_view bytes) {
    constexpr double leastCommonFraction = 0.6;
    std::vector<std::string> likely;
    if (isWesternText(bytes)) return likely;
    std::vector<std::pair<double, std::size_t>> ranking;
    for (std::size_t k = 0; k < easternCodePages.size(); ++k)
        ranking.emplace_back(-easternCodePages[k].commonFraction(bytes), k);
    std::ranges::sort(ranking);
    for (const auto& [fraction, k] : ranking) {
        if (-fraction >= leastCommonFraction) likely.emplace_back(easternCodePages[k].name);
    }
    return likely;
}

std::string fromCodePage(std::string_view bytes, std::string& codePage) {
    std::vector<std::string> candidates = likelyCodePages(bytes);
    if (!codePage.empty()) candidates.insert(candidates.begin(), codePage);
    for (const std::string& candidate : candidates) {
        Recoded recoded = recode(bytes, codePage = candidate, "UTF-8");
        if (recoded.whole) return std::move(recoded.text);
    }
    return recode(bytes, codePage = westernCodePage, "UTF-8").text;
}

}  // namespace

Result<std::string> decodeText(std::string bytes, std::string& codePage) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        Recoded recoded = recode(bytes, "UTF-16", "UTF-8");
        if (!recoded.whole) {
            return onLine(1 + std::ranges::count(recoded.text, '\n'),
                          badInput("the UTF-16 text is damaged or cut off"_tr));
        }
        bytes = std::move(recoded.text);
    } else {
        if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
        if (!isUtf8(bytes)) bytes = fromCodePage(bytes, codePage);
    }
    unifyLineEnds(bytes);
    if (bytes.ends_with('\x1A')) bytes.pop_back();  // The end mark of DOS, which `copy` still appends.
    // ZBrush ends a file like a C string. A longer run of zeros is a block that was never written.
    constexpr std::size_t longestEnding = 8;
    if (const std::size_t zero = bytes.find('\0'); zero != std::string::npos) {
        if (bytes.size() - zero <= longestEnding &&
            bytes.find_first_not_of(std::string_view("\0\n ", 3), zero) == std::string::npos)
            return bytes.substr(0, zero);
        return onLine(1 + std::ranges::count(std::string_view(bytes).substr(0, zero), '\n'),
                      badInput("this is not text, or it is damaged; save it as UTF-8 text"_tr));
    }
    return bytes;
}

Result<std::string> decodeTable(std::string bytes, std::vector<Message>& warnings) {
    const std::string original = isUtf8(bytes) ? "" : bytes;
    std::string codePage = westernCodePage, likely;
    KT_ASSIGN(std::string text, decodeText(std::move(bytes), codePage));
    if (decodeText(original, likely) && !likely.empty() && likely != codePage) {
        warnings.emplace_back("it looks like %1 text, so its names will be garbled; save it as UTF-8"_tr,
                              likely);
    }
    return text;
}

Result<std::string> decodeText(std::string bytes) {
    std::string codePage;
    return decodeText(std::move(bytes), codePage);
}

}  // namespace kinetake
