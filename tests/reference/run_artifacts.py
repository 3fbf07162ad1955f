"""The main columns of the run artifacts' tables."""

import datetime


def results(document):
    def moment(result, name, key):
        step = next((step for step in result["timing"] if step["name"] == name), {})
        return step.get(key) and datetime.datetime.fromisoformat(step[key])

    return [
        {
            "unique_id": result.get("node", result)["unique_id"],
            "thread_id": result["thread_id"],
            "execution_time": datetime.timedelta(seconds=result["execution_time"]),
            "compile_started_at": moment(result, "compile", "started_at"),
            "execute_completed_at": moment(result, "execute", "completed_at"),
            "failures": result.get("failures"),
        }
        | ({} if "node" in result else {"status": result["status"].lower()})
        for result in document["results"]
    ]


def catalog_columns(document):
    return [
        {
            "unique_id": key,
            "index": column["index"],
            "name": column["name"],
            "data_type": column["type"],
        }
        for section in ("nodes", "sources")
        for key, table in document.get(section, {}).items()
        for column in table["columns"].values()
    ]
