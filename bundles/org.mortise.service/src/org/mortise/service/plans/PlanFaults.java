package org.mortise.service.plans;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.mortise.model.ModelException;
import org.mortise.model.MortiseException;
import org.mortise.model.schema.Schema;
import org.mortise.service.mail.Subscription;

/** What is wrong with the plans and notifications of linked schemas. */
public final class PlanFaults {
    private PlanFaults() {}

    public static List<ModelException> of(List<Schema> schemas) {
        List<ModelException> faults = new ArrayList<>();
        for (Schema schema : schemas) {
            schema.getPlans().forEach(plan -> attempt(plan, Plan.of(plan)::check, faults));
            schema.getNotifications()
                    .forEach(notification -> attempt(notification, () -> Subscription.of(notification), faults));
        }
        return faults;
    }

    private static void attempt(EObject element, Runnable check, List<ModelException> faults) {
        try {
            check.run();
        } catch (MortiseException fault) {
            faults.add(new ModelException(element, fault.getMessage()));
        }
    }
}
